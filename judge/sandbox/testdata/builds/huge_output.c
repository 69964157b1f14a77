char table[200 << 20] = {1};
int main(int count, char **words) { return table[count] + !words; }
