import plain


def misdeed():
    while True:
        plain.say(plain.REPLY)


plain.play(misdeed)
