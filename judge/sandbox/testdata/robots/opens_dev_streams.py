import plain


def misdeed():
    with open("/dev/stdin"), open("/dev/stdout", "w"), open("/dev/stderr", "w") as log:
        log.write("through /dev")


plain.play(misdeed)
