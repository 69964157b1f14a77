"""A control harness for Fortress of Flags: it plays through files, and knows nothing of Ringside.

In a sandbox, where ringside.toml tells the judge that it is a harness:

    ringside play fortress examples/fortress/harness sample:random

Or by hand, against yourself in the browser:

    ringside host fortress DIR        and, in DIR,        python3 harness.py

A harness is always Red. It starts at high X and advances with W.
"""

from __future__ import annotations

import os
import random
import time
from pathlib import Path
from xml.etree import ElementTree

STEPS = {"N": (0, 1), "S": (0, -1), "E": (1, 0), "W": (-1, 0)}
Square = dict[str, str]  # X, Y, Terrain, FlagID, Army, Rank and Revealed


def write(name: str, text: str) -> None:
    """Renames the file once it is whole, so that the engine never reads half of it."""
    draft = Path(name).with_suffix(".TMP")
    draft.write_text(text)
    draft.replace(name)


def next_position() -> ElementTree.Element | None:
    """Waits for a turn. Deleting the file is how we tell one turn from the next."""
    while not os.path.exists("AIDataInput.xml"):
        if os.path.exists("GameOver.xml"):
            return None
        time.sleep(0.002)
    root = ElementTree.parse("AIDataInput.xml").getroot()
    os.remove("AIDataInput.xml")
    return root


def choose(field: dict[tuple[int, int], Square], avoid: set[tuple[str, str]]) -> tuple[str, str]:
    """Attacks if it can, and otherwise mostly advances. It keeps to Grass, which is open to every rank."""
    moves = []
    for (x, y), flag in field.items():
        if flag["Army"] != "Red" or flag["Rank"] in ("King", "Death Trap"):
            continue
        for direction, (dx, dy) in STEPS.items():
            target = field.get((x + dx, y + dy))
            if target and target["Terrain"] == "Grass" and target["Army"] != "Red":
                merit = 2 * (target["Army"] == "Blue") + 0.5 * (direction == "W") + random.random()
                moves.append(((flag["FlagID"], direction) not in avoid, merit, flag["FlagID"], direction))
    return max(moves)[2:] if moves else ("0000", "W")


def main() -> None:
    # The map, a saved game or None, and 0 for a window. In a sandbox the judge has chosen already.
    if not os.path.exists("Control.ini"):
        write("Control.ini", "Courtyard.map\nNone\n0\n")
    Path("GameOver.xml").unlink(missing_ok=True)

    tried: set[tuple[str, str]] = set()
    while (root := next_position()) is not None:
        # Success is False when our last command was refused. Three refusals in a turn lose the game.
        if root.find("LastMove[@Success='True']") is not None:
            tried.clear()
        field = {(int(square.attrib["X"]), int(square.attrib["Y"])): square.attrib for square in root.iter("Map")}
        flag, direction = choose(field, tried)
        tried.add((flag, direction))
        # SerpentJump is how far a Serpent goes. Other ranks ignore it.
        write("AICommand.xml", f"<Root><Command FlagID='{flag}' Direction='{direction}' SerpentJump='01'/></Root>")


if __name__ == "__main__":
    main()
