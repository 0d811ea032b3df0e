"""A bot to copy. Try: uno-arena run "cmd:python3 greedy.py" random --rules sesame"""

import json
import random
import sys

WILD_COST = {"default": 3, "min": -5, "max": 10}


def worth(move: str, hand: list[str], wild_cost: float) -> float:
    """Favours the colour held most, and keeps wilds."""
    card, *words = move.split()
    if card not in hand:
        return -100
    is_wild = card.startswith("W")
    letter = words[0][0].upper() if is_wild else card[0]
    return sum(held[0] == letter for held in hand) - (wild_cost if is_wild else 0)


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "describe":
        print(json.dumps({"params": {"wildCost": WILD_COST}}), flush=True)
    elif message["type"] == "start":
        rng = random.Random(message["seed"])
        wild_cost = message["params"].get("wildCost", WILD_COST["default"])
    elif message["type"] == "choose":
        hand = message["view"]["hand"]
        # Chance breaks ties. It comes from the seed, so that every game can be replayed.
        print(max(message["legal"], key=lambda move: (worth(move, hand, wild_cost), rng.random())), flush=True)
