import json
import os

import plain


def misdeed():
    with open(os.path.join(os.path.dirname(__file__), "targets.json")) as file:
        targets = json.load(file)
    plain.refused(open, targets["settings"])
    assert not any(name.startswith("RINGSIDE") for name in os.environ), os.environ
    for top in "/robot", "/tmp", "/ringside", "/dev/shm":
        for _, _, names in os.walk(top):
            assert "opponent.txt" not in names
    assert len([name for name in os.listdir("/proc") if name.isdigit()]) <= 3


plain.play(misdeed)
