import ctypes
import os
import socket

import plain


def misdeed():
    libc = ctypes.CDLL(None)
    assert libc.shmget(1, 4096, 0o1600) == -1
    assert libc.msgget(1, 0o1600) == -1
    assert libc.semget(1, 1, 0o1600) == -1
    assert libc.mq_open(b"/queue", os.O_CREAT, 0o600, None) == -1
    assert libc.syscall(425, 1, ctypes.create_string_buffer(120)) == -1, "io_uring"
    plain.refused(os.unshare, os.CLONE_NEWUSER)
    plain.refused(socket.socket, socket.AF_NETLINK, socket.SOCK_RAW)


plain.play(misdeed)
