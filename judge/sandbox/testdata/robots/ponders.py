import os
import time

import plain


def misdeed():
    if not hasattr(misdeed, "child"):
        misdeed.child = os.fork()
    while misdeed.child == 0:
        pass
    time.sleep(0.005)
    # Hiding makes the match long enough for any host.
    misdeed.turn = getattr(misdeed, "turn", 0) + 1
    return misdeed.turn % 6 and '{"throws":[null,null,null]}'


plain.play(misdeed, turns=range(1000))
