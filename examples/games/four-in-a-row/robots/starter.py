"""Drops each disc into any column that has room."""

import json
import random
import sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message["seed"])
        print("{}", flush=True)
    elif message["type"] == "turn":
        print(json.dumps({"column": random.choice(message["legal"])}), flush=True)
