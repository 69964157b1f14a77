import plain


def misdeed():
    return '{"throws":"all"}'


plain.play(misdeed)
