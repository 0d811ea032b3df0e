"""A bot that answers many games at once. Try: uno-arena run "cmd:python3 batched.py" random --concurrency 256"""

import json
import sys


def worth(move: str, hand: list[str]) -> int:
    """Favours the colour held most, and keeps wilds."""
    card, *words = move.split()
    if card not in hand:
        return -100
    if card.startswith("W"):
        return sum(held[0] == words[0][0].upper() for held in hand) - 50
    return sum(held[0] == card[0] for held in hand)


def choose(decisions: list[dict]) -> list[str]:
    """A model would score the whole list in one call here."""
    return [max(one["legal"], key=lambda move: worth(move, one["view"]["hand"])) for one in decisions]


print(json.dumps({"protocol": 2, "fields": ["view"]}), flush=True)
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "batch":
        print(json.dumps(choose(message["decisions"])), flush=True)
