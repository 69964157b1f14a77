CFLAGS = -DORDERS='"1 Pick 7 \n1  Move E\n1 Drop 7 \n"'

client: client.o listen.o
