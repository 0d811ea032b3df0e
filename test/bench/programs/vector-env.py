"""Prints the VectorEnv's steps a second, for env.mjs. A step that only deals a new game does not count."""

import os
import sys
import time

sys.path.insert(0, os.path.join(os.environ.get("BENCH_ROOT", "."), "python"))
from uno_arena import UnoVectorEnv

rules, envs, steps = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
env = UnoVectorEnv(envs, rules, opponents=[])
_, info = env.reset(seed=1)
moves = envs * steps
start = time.perf_counter()
for _ in range(steps):
    _, _, terminated, truncated, info = env.step(info["action_mask"].argmax(axis=1))
    moves -= (terminated | truncated).sum()
print(moves / (time.perf_counter() - start))
env.close()
