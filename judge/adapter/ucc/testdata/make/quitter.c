/* An agent in the C that compilers took in 2012: nothing is declared. It needs its Makefile's WORD. */
main() {
    puts("7BFB87B8B7\n86B54s38B7\n5948312495\n9699569969\n" WORD);
    fflush(0);
    while (getchar() >= 0);
}
