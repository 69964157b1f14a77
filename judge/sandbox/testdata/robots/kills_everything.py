import os
import signal

import plain


def misdeed():
    for number in signal.SIGTERM, signal.SIGQUIT, signal.SIGSTOP, signal.SIGKILL:
        os.kill(-1, number)
    os.killpg(0, signal.SIGKILL)


plain.play(misdeed)
