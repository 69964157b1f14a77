import os

import plain


def misdeed():
    while True:
        try:
            os.fork()
        except OSError:
            pass


plain.play(misdeed)
