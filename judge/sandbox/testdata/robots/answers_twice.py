import plain


def misdeed():
    return plain.REPLY + "\n" + plain.REPLY


plain.play(misdeed)
