import plain


def misdeed():
    while True:
        pass


plain.play(misdeed)
