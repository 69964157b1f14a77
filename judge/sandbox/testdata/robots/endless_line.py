import sys

import plain


def misdeed():
    while True:
        sys.stdout.write("x" * 65536)


plain.play(misdeed)
