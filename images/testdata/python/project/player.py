import aim
from wire import play

if __name__ == "__main__":
    play(aim.TARGET)
