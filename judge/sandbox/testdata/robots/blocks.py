import os

import plain


def misdeed():
    os.read(os.pipe()[0], 1)


plain.play(misdeed)
