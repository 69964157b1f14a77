import ctypes
import os
import socket

import plain


def misdeed():
    libc = ctypes.CDLL(None)
    for pid in 1, os.getppid():
        plain.refused(os.kill, pid, 0)
        plain.refused(os.listdir, f"/proc/{pid}/fd")
        plain.refused(open, f"/proc/{pid}/mem")
        plain.refused(open, f"/proc/{pid}/environ")
        assert libc.ptrace(16, pid, 0, 0) == -1
    plain.refused(socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET).connect, "/ringside/socket")
    plain.refused(os.setuid, 0)
    for descriptor in range(3, 256):
        plain.refused(os.fstat, descriptor)
    with open("/proc/self/status") as status:
        rights = dict(line.split(":", 1) for line in status)
    assert int(rights["CapPrm"], 16) == 0 and not rights["Groups"].split(), rights


plain.play(misdeed)
