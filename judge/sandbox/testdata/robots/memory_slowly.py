import plain


def misdeed():
    misdeed.__dict__.setdefault("hoard", []).append(b"x" * (2 << 20))


plain.play(misdeed, turns=range(1000))
