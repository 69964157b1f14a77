import plain


def misdeed():
    return b"x" * (1 << 30)


plain.play(misdeed)
