import os

import plain


def misdeed():
    if os.fork() == 0:
        while True:
            pass
    os.wait()


plain.play(misdeed)
