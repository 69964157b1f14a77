import sys

import plain


def misdeed():
    sys.exit(0)


plain.play(misdeed)
