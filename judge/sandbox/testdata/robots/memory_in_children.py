import os
import time

import plain


def misdeed():
    for _ in range(8):
        if os.fork() == 0:
            misdeed.hoard = b"x" * (30 << 20)
            break
    time.sleep(3600)


plain.play(misdeed)
