import os

import plain


def misdeed():
    for folder in "/", "/etc", "/dev", "/var/tmp", "/robot", "/ringside", "/opt/ringside", "/sys/fs/cgroup":
        plain.refused(open, folder + "/mine", "w")
    plain.refused(open, __file__, "a")
    plain.refused(os.chmod, __file__, 0o777)


plain.play(misdeed)
