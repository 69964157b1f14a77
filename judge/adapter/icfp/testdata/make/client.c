/* In the C of 2002: implicit types and declarations, and a variable that two files define. */
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>

#ifndef ORDERS
#include "orders.h"
#endif

FILE *server;

main(argc, argv) char **argv;
{
    struct sockaddr_in address = {AF_INET};
    int s = socket(AF_INET, SOCK_STREAM, 0);
    bcopy(gethostbyname(argv[1])->h_addr, &address.sin_addr, 4);
    address.sin_port = htons(atoi(argv[2]));
    if (connect(s, &address, sizeof address)) return 1;
    server = fdopen(s, "r");
    write(s, "Player\n" ORDERS, sizeof "Player\n" ORDERS - 1);
    return listen_on();
}
