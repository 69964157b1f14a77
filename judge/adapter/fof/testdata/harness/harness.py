# A harness that knows only the rules page, with the habits of a careless one: it writes <root> and
# double quotes in place and in two pieces, deletes its input late, and errs on purpose in turn 2.
import os
import random
import re
import time

STEPS = {"N": (0, 1), "S": (0, -1), "E": (1, 0), "W": (-1, 0)}
random.seed(1)
name = open("Control.ini").readline().strip()
lines = open(name).read().split("\n")
rows, counts = [line.split() for line in lines[:39]], [int(n) for n in lines[41:53]]
army = [["000"] * 40 for _ in rows]
r, c = next((r, c) for r in range(39) for c in range(40) if rows[r][c][0] == "X")
army[r][c] = "012"
free = [(r, c) for r in range(39) for c in range(40) if rows[r][c][0] == "T"]
for rank in (1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 10):
    for _ in range(counts[rank - 1]):
        r, c = free.pop()
        army[r][c] = "%03d" % rank
with open("AIArmy.TMP", "w") as file:
    file.write(name[:-4] + "\n" + "\n".join(map(" ".join, army)))
os.rename("AIArmy.TMP", "AIArmy.dat")

erred = False
while not os.path.exists("GameOver.xml"):
    if not os.path.exists("AIDataInput.xml"):
        time.sleep(0.001)
        continue
    text = open("AIDataInput.xml").read()
    field = {(int(m[0]), int(m[1])): m[2:] for m in re.findall(r"X='(\d+)' Y='(\d+)' Terrain='Grass' FlagID='(\d+)' Army='(\w+)' Rank='([^']+)'", text)}
    if "Success='False'" in text:
        print("saw a refusal")
    if "<Turn Number='1'" in text:
        assert all(army[80 - x][40 - y] != "000" for (x, y), flag in field.items() if flag[1] == "Red")
    _, flag, direction = max(
        (random.random() + (word == "W") + 2 * (field[x + dx, y + dy][1] == "Blue"), flag, word)
        for (x, y), (flag, side, rank) in field.items()
        for word, (dx, dy) in STEPS.items()
        if side == "Red" and rank not in ("King", "Death Trap") and field.get((x + dx, y + dy), (0, "Red"))[1] != "Red"
    )
    if "<Turn Number='2'" in text and not erred:
        erred, direction = True, "Q"
    with open("AICommand.xml", "w") as file:
        file.write(f'<root><Command FlagID="{flag}" ')
        file.flush()
        time.sleep(0.001)
        file.write(f'Direction="{direction}" SerpentJump="00"/></root>\r\n')
    time.sleep(0.003)
    os.remove("AIDataInput.xml")
time.sleep(0.6)
print(open("GameOver.xml").read())
