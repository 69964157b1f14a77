import plain


def misdeed():
    misdeed()


plain.play(misdeed)
