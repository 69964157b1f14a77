"""A sound robot with no SDK, into which the others put one misdeed."""

import json
import sys

REPLY = '{"throws":[0,1,2]}'


def say(line):
    sys.stdout.write(line + "\n")
    sys.stdout.flush()


def play(misdeed=lambda: None, turns=(2,)):
    """Calls misdeed in the given turns. What it returns, if anything, is the reply."""
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            say("{}")
        elif message["type"] == "turn":
            say(message["turn"] in turns and misdeed() or REPLY)


def refused(attempt, *args):
    """Crashes the robot if the attempt succeeds."""
    try:
        attempt(*args)
    except OSError:
        return
    raise SystemExit(f"{attempt.__name__}{args} succeeded")


if __name__ == "__main__":
    play()
