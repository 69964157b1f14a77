import plain


def misdeed():
    return '{"throws":[0,1,2'


plain.play(misdeed)
