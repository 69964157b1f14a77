fine = 1

if fine = 2:
    pass
