import os
import signal

import plain


def misdeed():
    os.kill(os.getpid(), signal.SIGKILL)


plain.play(misdeed)
