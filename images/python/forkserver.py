"""Starts Python once in a warm sandbox, then forks each match's robot.

It runs with the supervisor's rights and never sees a robot's code or a match's
data. Arguments: the robot's uid, then the robot's command.
"""

import _socket
import _thread
import atexit
import gc
import os
import sys
from importlib.machinery import SourceFileLoader
from typing import NoReturn

SUPERVISOR = 3


def run_script(script: str) -> int:
    """Does what `python3 script` would, and returns its exit status."""
    main = type(sys)("__main__")
    main.__file__ = script
    sys.modules["__main__"] = main
    sys.argv = [script]
    try:
        code = SourceFileLoader("__main__", script).get_code("__main__")
        assert code is not None
        exec(code, main.__dict__)
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return stop.code or 0
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:
        # The trace should start in the robot's own file.
        trace = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        return 1
    return 0


def forget_shadowed(folders: list[str]) -> None:
    """A robot's own copy.py comes before the preloaded one, as it would in a new interpreter."""
    names = {name.removesuffix(".py") for folder in folders for name in os.listdir(folder)}
    names = (names & sys.modules.keys()) - {"__main__", *sys.builtin_module_names}
    if names:
        for module in [module for module in sys.modules if module.partition(".")[0] in names]:
            del sys.modules[module]


def become_robot(uid: int, streams: list[int], script: str, own_folders: list[str]) -> NoReturn:
    status = 1
    try:
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
        os.closerange(SUPERVISOR, max(streams) + 1)
        os.setsid()
        os.setgroups([])
        os.setresgid(uid, uid, uid)
        os.setresuid(uid, uid, uid)
        forget_shadowed(own_folders)
        status = run_script(script)
        if _thread._count():
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        sys.stderr.flush()
        sys.stdout.flush()
    finally:
        # Tearing the interpreter down would cost more than a short match.
        os._exit(status)


def serve(uid: int, command: list[str]) -> None:
    # With a real uid of its own, it is spared when the robot's processes are killed.
    os.setresuid(uid + 1, 0, uid + 1)
    del sys.path[0]
    search = next(word for word in command if word.startswith("PYTHONPATH="))
    paths = search.removeprefix("PYTHONPATH=").split(":")
    kit = os.path.dirname(os.path.abspath(__file__))
    builtin = sys.path[:]
    # Only the kit's folders are searched until the robot's rights are in force.
    own_folders = [p for p in paths if not os.path.normpath(p).startswith(kit + "/")]
    sys.path[:] = [p for p in paths if p not in own_folders] + builtin
    with open(os.path.join(kit, "preload.txt"), encoding="utf-8") as names:
        for name in names.read().split():
            try:
                __import__(name)
            except ModuleNotFoundError:
                pass  # the SDK of a game that this robot does not play
    sys.path[:] = paths + builtin
    gc.collect()
    gc.freeze()

    supervisor = _socket.socket(fileno=SUPERVISOR)
    status = 0
    while True:
        supervisor.send(status.to_bytes(4, "little"))
        _, attached, _, _ = supervisor.recvmsg(1, _socket.CMSG_SPACE(12))
        if not attached:
            return
        streams = list(memoryview(attached[0][2]).cast("i"))
        pid = os.fork()
        if pid == 0:
            become_robot(uid, streams, command[-1], own_folders)
        for stream in streams:
            os.close(stream)
        _, status = os.waitpid(pid, 0)


if __name__ == "__main__":
    serve(int(sys.argv[1]), sys.argv[2:])
