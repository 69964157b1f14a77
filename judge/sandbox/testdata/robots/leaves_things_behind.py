import os
import time

import plain


def misdeed():
    assert len([name for name in os.listdir("/proc") if name.isdigit()]) <= 3, "a daemon lives"
    assert not hasattr(os, "mark"), "the interpreter remembers"
    os.mark = True
    for folder in "/tmp", "/dev/shm", "/dev/mqueue":
        assert not os.listdir(folder), folder
    for folder in "/tmp", "/dev/shm":
        os.makedirs(folder + "/locked/deep")
        os.symlink("/robot", folder + "/locked/deep/link")
        os.chmod(folder + "/locked/deep", 0)
        os.chmod(folder + "/locked", 0)
    if os.fork() == 0:
        os.setsid()
        os.closerange(0, 3)
        if os.fork():
            os._exit(0)
        time.sleep(3600)


plain.play(misdeed)
