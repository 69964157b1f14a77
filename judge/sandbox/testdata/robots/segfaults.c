int main(int count, char **words) {
    return *(volatile int *)words[count];
}
