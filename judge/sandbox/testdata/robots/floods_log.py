import sys

import plain


def misdeed():
    print("first words", file=sys.stderr)
    for _ in range(300):
        sys.stderr.write("x" * 100_000)
    print("last words", file=sys.stderr)


plain.play(misdeed)
