import time

import plain


def misdeed():
    until = time.process_time() + 0.3
    while time.process_time() < until:
        pass


plain.play(misdeed, turns=range(1000))
