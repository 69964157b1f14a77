#define A(x) x x x x x x x x x x
#define B(x) A(A(A(x)))
int main(void) { int n = 0; B(B(B(B(n++;)))) return n; }
