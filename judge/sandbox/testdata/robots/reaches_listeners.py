import json
import os
import socket

import plain


def misdeed():
    with open(os.path.join(os.path.dirname(__file__), "targets.json")) as file:
        targets = json.load(file)
    plain.refused(socket.create_connection, ("127.0.0.1", targets["port"]), 0.2)
    plain.refused(socket.socket(socket.AF_UNIX).connect, targets["socket"])
    plain.refused(socket.socket(socket.AF_UNIX).connect, "\0" + targets["abstract"])


plain.play(misdeed)
