import plain


def misdeed():
    return '{"throws":[0,1,3]}'


plain.play(misdeed)
