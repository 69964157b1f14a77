import threading
import time

import plain


def misdeed():
    while True:
        threading.Thread(target=time.sleep, args=(3600,), daemon=True).start()


plain.play(misdeed)
