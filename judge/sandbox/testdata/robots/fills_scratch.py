import plain


def misdeed():
    with open("junk", "wb") as junk:
        while True:
            junk.write(b"x" * 65536)


plain.play(misdeed)
