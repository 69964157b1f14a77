import os
import time

import plain


def misdeed():
    if os.fork():
        os._exit(7)
    time.sleep(3600)


plain.play(misdeed)
