"""Trains a small network by advantage actor-critic, with numpy alone. Try: python3 train_policy.py policy.npz"""

import argparse
import time

import numpy as np
from play_policy import forward, scores
from uno_arena import UnoVectorEnv

ENVS, HORIZON, HIDDEN = 256, 4, 64
LEARNING_RATE, TRACE_DECAY, ENTROPY_BONUS = 0.008, 0.8, 0.02


def chances(outputs, masks):
    logits = np.where(masks, outputs[:, :-1], -np.inf)
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def gradients(weights, inputs, hidden, policy, actions, advantages, counted):
    """Uphill for the chosen actions' advantages, the policy's entropy and the value's accuracy."""
    logs = np.log(policy + 1e-9)
    by_logit = -policy * (advantages[:, None] + ENTROPY_BONUS * (logs - (policy * logs).sum(axis=1, keepdims=True)))
    by_logit[np.arange(len(actions)), actions] += advantages
    by_output = np.column_stack([by_logit, 0.5 * advantages]) * counted[:, None]
    by_hidden = by_output @ weights["w2"].T * (hidden > 0)
    return {"w1": inputs.T @ by_hidden, "b1": by_hidden.sum(0), "w2": hidden.T @ by_output, "b2": by_output.sum(0)}


def train(env, updates, seed):
    rng = np.random.default_rng(seed)
    size, outputs = env.single_observation_space.shape[0], len(env.actions) + 1
    shapes = {"w1": (size, HIDDEN), "b1": HIDDEN, "w2": (HIDDEN, outputs), "b2": outputs}
    weights = {name: 0.05 * rng.standard_normal(shape, np.float32) for name, shape in shapes.items()}
    means, squares = dict.fromkeys(weights, 0), dict.fromkeys(weights, 0)
    observations, info = env.reset(seed=seed)
    ended = np.zeros(ENVS, bool)
    for update in range(1, updates + 1):
        steps, outcomes = [], []
        for _ in range(HORIZON):
            inputs, hidden, outputs = forward(weights, observations)
            policy = chances(outputs, info["action_mask"])
            totals = policy.cumsum(axis=1, dtype=np.float64)
            actions = (totals > rng.random((ENVS, 1)) * totals[:, -1:]).argmax(axis=1)
            # The step after a game's end only deals, so nothing is learnt from it.
            steps.append((inputs, hidden, policy, actions, ~ended))
            observations, rewards, terminated, truncated, info = env.step(actions)
            ended = terminated | truncated
            outcomes.append((outputs[:, -1], rewards, ~ended))

        advantages, advantage, next_value = [], 0, forward(weights, observations)[2][:, -1]
        for value, rewards, goes_on in reversed(outcomes):
            advantage = rewards - value + goes_on * (next_value + TRACE_DECAY * advantage)
            advantages.insert(0, advantage)
            next_value = value
        inputs, hidden, policy, actions, counted = map(np.concatenate, zip(*steps))
        slopes = gradients(weights, inputs, hidden, policy, actions, np.concatenate(advantages), counted)

        # Adam, with a rate that falls to 0.
        rate = LEARNING_RATE * (1 - (update - 1) / updates) * (1 - 0.99**update) ** 0.5 / (1 - 0.9**update)
        for name, slope in slopes.items():
            means[name] = 0.9 * means[name] + 0.1 * slope
            squares[name] = 0.99 * squares[name] + 0.01 * slope**2
            weights[name] += rate * means[name] / (np.sqrt(squares[name]) + 1e-6)
    return weights


def count_wins(env, weights, games, seed):
    """Counts by game number. The first games to finish would be the short ones, which are no fair sample."""
    observations, info = env.reset(seed=seed)
    wins = 0
    while info["game"].min() < games:
        actions = np.where(info["action_mask"], scores(weights, observations), -np.inf).argmax(axis=1)
        observations, rewards, _, _, info = env.step(actions)
        wins += np.count_nonzero((rewards == 1) & (info["game"] < games))
    return wins


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="the .npz file to save the weights in")
    parser.add_argument("--rules", default="sesame")
    parser.add_argument("--opponents", nargs="+", default=["random"])
    parser.add_argument("--updates", type=int, default=4000, help=f"each takes {ENVS * HORIZON} steps")
    parser.add_argument("--games", type=int, default=20000, help="games to test the result in")
    parser.add_argument("--seed", type=int, default=0, help="for training; the test takes the next seed")
    args = parser.parse_args()

    env = UnoVectorEnv(ENVS, args.rules, args.opponents)
    start = time.monotonic()
    weights = train(env, args.updates, args.seed)
    np.savez(args.file, **weights)
    print(f"Trained for {time.monotonic() - start:.0f} seconds.")
    wins = count_wins(env, weights, args.games, args.seed + 1)
    rate = wins / args.games
    margin = 1.96 * (rate * (1 - rate) / args.games) ** 0.5
    print(f"It won {wins} of {args.games} games with seed {args.seed + 1}: {rate:.1%} ± {margin:.1%}.")
    env.close()


if __name__ == "__main__":
    main()
