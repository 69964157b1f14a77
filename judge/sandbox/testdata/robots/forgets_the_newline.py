import sys

import plain


def misdeed():
    sys.stdout.write(plain.REPLY)
    sys.stdout.flush()
    sys.stdin.readline()


plain.play(misdeed)
