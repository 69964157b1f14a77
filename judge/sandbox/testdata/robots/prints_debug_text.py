import plain


def misdeed():
    print("aiming at", 2)


plain.play(misdeed)
