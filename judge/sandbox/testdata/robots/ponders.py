import os
import time

import plain


def misdeed():
    if not hasattr(misdeed, "child"):
        misdeed.child = os.fork()
    while misdeed.child == 0:
        pass
    time.sleep(0.005)


plain.play(misdeed, turns=range(1000))
