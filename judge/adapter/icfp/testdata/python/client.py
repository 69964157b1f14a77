import socket
import sys

with socket.create_connection((sys.argv[1], int(sys.argv[2]))) as server, open("orders", "rb") as orders:
    server.sendall(b"Player\n" + orders.read())
    with open("seen", "wb") as seen:
        seen.write(server.makefile("rb").read())
