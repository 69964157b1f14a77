import os
import time

import plain


def misdeed():
    os.close(1)
    time.sleep(3600)


plain.play(misdeed)
