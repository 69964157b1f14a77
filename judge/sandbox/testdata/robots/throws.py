import plain


def misdeed():
    raise ValueError("no fruit left")


plain.play(misdeed)
