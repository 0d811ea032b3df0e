"""Run by sb3.slow.test.ts, with python/ on the path."""

import unittest

import numpy as np
import uno_arena
from stable_baselines3 import PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor
from uno_arena_sb3 import UnoVecEnv

SHORT_GAMES = {"rules": "sesame", "set": {"handSize": 2, "maxTurns": 8}, "illegal_loses": True}


def masks_of(env):
    return np.stack(env.env_method("action_masks"))


class Checks(unittest.TestCase):
    def opened(self, env):
        self.addCleanup(env.close)
        return env

    def test_it_makes_the_environment_by_its_id(self):
        self.assertEqual(self.opened(PPO("MlpPolicy", "UnoArena-v1").get_env()).num_envs, 1)
        env = self.opened(make_vec_env("UnoArena-v1", 2, seed=1, env_kwargs=SHORT_GAMES))
        self.assertEqual(PPO("MlpPolicy", env, n_steps=32, seed=1).learn(64).num_timesteps, 64)
        check_env(env.envs[0].unwrapped)

    def test_a_row_steps_as_it_steps_a_single_env(self):
        ours = self.opened(UnoVecEnv(1, **SHORT_GAMES))
        theirs = self.opened(DummyVecEnv([lambda: uno_arena.UnoEnv(**SHORT_GAMES)]))
        for env in (ours, theirs):
            env.seed(7)
        np.testing.assert_equal(ours.reset(), theirs.reset())
        endings = set()
        for step in range(300):
            np.testing.assert_equal((masks_of(ours), ours.reset_infos), (masks_of(theirs), theirs.reset_infos))
            actions = masks_of(ours).argmax(axis=1) if step % 20 else masks_of(ours).argmin(axis=1)
            result = ours.step(actions)
            np.testing.assert_equal(result, theirs.step(actions))
            endings.add((result[1][0], result[2][0], result[3][0]["TimeLimit.truncated"]))
        self.assertEqual(endings, {(0, False, False), (1, True, False), (-1, True, False), (0, True, True)})

    def test_each_row_is_told_of_its_own_game(self):
        env = self.opened(UnoVecEnv(8, **SHORT_GAMES))
        env.seed(1)
        env.reset()
        games = np.arange(8)
        for _ in range(40):
            _, rewards, dones, infos = env.step(masks_of(env).argmax(axis=1))
            self.assertEqual([info["game"] for info in infos], list(games))
            self.assertEqual([info["winner"] == info["seat"] for info in infos], list(rewards == 1))
            self.assertEqual(["terminal_observation" in info for info in infos], list(dones))
            games += 8 * dones
        self.assertGreater(games.min(), 16)

    def test_ppo_learns_from_many_games_in_one_process(self):
        # With one card in hand, the right action often wins at once, so a short training shows.
        env = self.opened(VecMonitor(UnoVecEnv(64, "sesame", set={"handSize": 1}, illegal_loses=True)))
        model = PPO("MlpPolicy", env, n_steps=16, batch_size=256, n_epochs=4, learning_rate=0.01, seed=1)
        before, _ = evaluate_policy(model, env, 512, deterministic=False)
        after, _ = evaluate_policy(model.learn(20_000), env, 512, deterministic=False)
        self.assertGreater(after, before + 0.1)


if __name__ == "__main__":
    unittest.main()
