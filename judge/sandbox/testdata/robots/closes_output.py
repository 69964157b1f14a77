import os
import time

import plain


def misdeed():
    os.close(1)
    time.sleep(0.05)
    os.write(2, b"still here")
    time.sleep(3600)


plain.play(misdeed)
