class Broken {

    int number = missing;
}
