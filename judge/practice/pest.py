# A robot that misbehaves, for checking a referee. The judge puts a line that sets MOOD before this one.
import os
import sys

mood = globals()["MOOD"]
answers = 0
# It cannot know where a message ends, so it answers whatever has come.
while mood != "quitter" and (message := os.read(0, 1 << 20)):
    is_json = message.startswith(b"{")
    if mood == "babbler":
        print('{"nonsense": [null, -1e300, "\\u2603"]}' if is_json else "-99999999999999999999 nonsense \u2603 {", flush=True)
    else:
        print("{}" if is_json else "", flush=True)
    answers += 0 if message.startswith(b'{"type":"start"') else 1
    if mood == "dropout" and answers:
        sys.exit(1)
