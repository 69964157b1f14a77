import json


def play(target):
    while json.loads(input())["type"] != "end":
        print(json.dumps({"throws": [target] * 3}), flush=True)
