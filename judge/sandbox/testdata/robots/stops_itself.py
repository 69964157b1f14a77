import os
import signal

import plain


def misdeed():
    os.kill(os.getpid(), signal.SIGSTOP)


plain.play(misdeed)
