import time

import plain


def misdeed():
    time.sleep(3600)


plain.play(misdeed)
