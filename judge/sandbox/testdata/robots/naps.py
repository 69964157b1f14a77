import time

import plain


def misdeed():
    time.sleep(0.3)


plain.play(misdeed, turns=range(1000))
