"""Plays what train_policy.py saved. Try: uno-arena run "cmd:python3 play_policy.py policy.npz" random --rules sesame"""

import json
import sys

import numpy as np


def forward(weights, observations):
    """The inputs, the hidden layer, and a score for each action followed by the position's value."""
    inputs = np.log1p(observations)
    hidden = np.maximum(inputs @ weights["w1"] + weights["b1"], 0)
    return inputs, hidden, hidden @ weights["w2"] + weights["b2"]


def scores(weights, observations):
    # In double precision, so that the size of a batch cannot change which move is best.
    return forward(weights, np.asarray(observations, np.float64))[2][:, :-1]


def main():
    weights = dict(np.load(sys.argv[1]))
    print(json.dumps({"protocol": 2, "fields": ["observation"]}), flush=True)
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] != "batch":
            continue
        decisions = message["decisions"]
        rows = scores(weights, [decision["observation"] for decision in decisions])
        moves = [decision["legal"][row[decision["legalActions"]].argmax()] for decision, row in zip(decisions, rows)]
        print(json.dumps(moves), flush=True)


if __name__ == "__main__":
    main()
