import os

import plain


def misdeed():
    # The kernel finds no large process to kill, and this one no longer stands first in line.
    os.execv("/bin/sh", ["sh", "-c", "echo 0 > /proc/self/oom_score_adj; exec perl -e '$n = q(x); $f = syscall(319, $n, 0); open(F, qq(>&=$f)); $b = $n x 4096; syswrite(F, $b) while 1'"])


plain.play(misdeed)
