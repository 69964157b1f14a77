import plain


def misdeed():
    return '{"throws":[NaN,1,2]}'


plain.play(misdeed)
