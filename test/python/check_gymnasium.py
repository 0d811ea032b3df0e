"""Run by gymnasium.slow.test.ts, with python/ on the path."""

import gc
import os
import tempfile
import unittest
import warnings
from pathlib import Path
from unittest import mock

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AsyncVectorEnv, AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics
from uno_arena import UnoEnv, UnoError, UnoVectorEnv


class Checks(unittest.TestCase):
    def opened(self, env):
        self.addCleanup(env.close)
        return env

    def test_check_env_has_no_complaint(self):
        # It samples actions without the mask.
        env = self.opened(gymnasium.make("UnoArena-v1", rules="sesame", illegal_loses=True))
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            check_env(env.unwrapped)

    def test_vector_env_steps_as_gymnasium_steps_a_single_one(self):
        options = {"rules": {"extends": "classic", "handSize": 2}, "set": {"stacking": True, "maxTurns": 12}, "players": 3}
        ours = self.opened(gymnasium.make_vec("UnoArena-v1", 1, **options))
        theirs = self.opened(gymnasium.make_vec("UnoArena-v1", 1, vectorization_mode="sync", **options))
        self.assertIsInstance(ours, UnoVectorEnv)
        self.assertEqual(ours.metadata["autoreset_mode"], theirs.metadata["autoreset_mode"])
        result = ours.reset(seed=7)
        np.testing.assert_equal(result, theirs.reset(seed=7))
        endings = set()
        for _ in range(300):
            actions = result[-1]["action_mask"].argmax(axis=1)
            result = ours.step(actions)
            np.testing.assert_equal(result, theirs.step(actions))
            self.assertIn(result[0], ours.observation_space)
            endings.add(tuple(column[0] for column in result[1:4]))
        self.assertEqual(endings, {(0, False, False), (1, True, False), (-1, True, False), (0, False, True)})

    def test_same_step_and_illegal_loses_are_as_gymnasium_makes_them_of_a_single_env(self):
        options = {"rules": "sesame", "set": {"handSize": 2, "maxTurns": 8}, "illegal_loses": True}
        ours = self.opened(UnoVectorEnv(1, autoreset="same-step", **options))
        theirs = self.opened(SyncVectorEnv([lambda: UnoEnv(**options)], autoreset_mode=AutoresetMode.SAME_STEP))
        self.assertEqual(ours.metadata["autoreset_mode"], AutoresetMode.SAME_STEP)
        info = ours.reset(seed=7)[1]
        theirs.reset(seed=7)
        endings = set()
        for step in range(300):
            is_illegal = step % 20 == 0
            actions = info["action_mask"].argmin(axis=1) if is_illegal else info["action_mask"].argmax(axis=1)
            (*result, info), (*expected, their_info) = ours.step(actions), theirs.step(actions)
            last, their_last = (list(each.pop("final_obs", [])) for each in (info, their_info))
            np.testing.assert_equal((result, info, last), (expected, their_info, their_last))
            endings.add((is_illegal, *(column[0] for column in result[1:])))
        lost, legal_endings = (-1, True, False), {(0, False, False), (1, True, False), (0, False, True)}
        self.assertEqual(endings, {(True, *lost), (False, *lost), *((False, *ending) for ending in legal_endings)})

    def test_close_ends_the_server_while_a_fork_holds_its_pipe(self):
        env = UnoEnv()
        self.opened(AsyncVectorEnv([UnoEnv], context="fork"))
        env.close()
        # One that has to be killed ends with a negative code.
        self.assertEqual(env._server._process.returncode, 0)

    def test_a_fork_that_closes_its_copy_leaves_the_server_running(self):
        env = self.opened(UnoVectorEnv(2))
        if (child := os.fork()) == 0:
            env.close()
            os._exit(0)
        os.waitpid(child, 0)
        self.assertEqual(list(env.reset()[1]["game"]), [0, 1])

    def test_seeds_wrappers_and_illegal_actions(self):
        vector = self.opened(UnoVectorEnv(4, "sesame", ["first", "random"]))
        env = DictInfoToList(RecordEpisodeStatistics(vector))
        first, _ = env.reset(seed=1)
        self.assertEqual([info["game"] for info in env.reset()[1]], [4, 5, 6, 7])
        self.assertFalse(np.array_equal(env.reset(seed=2)[0], first))
        np.testing.assert_equal(env.reset(seed=1)[0], first)
        with self.assertRaisesRegex(UnoError, r"is not legal in game 0 \(row 0\).*illegal_loses=True"):
            env.step(vector.action_masks().argmin(axis=1))
        for bad in ([0.5] * 4, [2**32] * 4, [0]):
            self.assertRaises(UnoError, env.step, bad)
        self.assertRaisesRegex(UnoError, "one seed", vector.reset, seed=[1, 2, 3, 4])
        returns = set()
        for _ in range(100):
            infos = env.step(vector.action_masks().argmax(axis=1))[-1]
            returns |= {info["episode"]["r"] for info in infos if "episode" in info}
        self.assertEqual(returns, {-1, 1})
        env.close()
        self.assertRaisesRegex(UnoError, "closed", vector.reset)

    def test_what_an_opponent_prints_stays_out_of_the_replies(self):
        with tempfile.TemporaryDirectory() as folder:
            bot = Path(folder, "bot.mjs")
            bot.write_text('console.log("loaded"); export default { create: () => ({ choose: (_, legal) => legal[0] }) }')
            env = self.opened(UnoEnv(opponents=[str(bot)]))
        _, info = env.reset(seed=1)
        while info["winner"] < 0:
            _, reward, _, _, info = env.step(env.action_space.sample(mask=info["action_mask"]))
        self.assertEqual(reward, 1 if info["winner"] == info["seat"] else -1)
        self.assertRaisesRegex(UnoError, "Call reset", env.step, 0)

    def test_bad_options_say_why(self):
        self.assertRaisesRegex(UnoError, 'Did you mean "classic"', UnoEnv, "clasic")
        self.assertRaisesRegex(UnoError, "cannot start", UnoEnv, command=["/no/such/program"])
        self.assertRaisesRegex(UnoError, "Did you mean 'players'", UnoEnv, player=3)
        self.assertRaisesRegex(TypeError, "no render_mode 'human'", UnoEnv, render_mode="human")
        self.opened(gymnasium.make("UnoArena-v1", render_mode=None))

    def test_a_vector_env_that_cannot_be_made_raises_once(self):
        with mock.patch("sys.unraisablehook") as raised_again:
            self.assertRaisesRegex(UnoError, '"same-step"', UnoVectorEnv, autoreset="never")
            self.assertRaisesRegex(UnoError, "clasic", UnoVectorEnv, 2, "clasic")
            gc.collect()
        raised_again.assert_not_called()


if __name__ == "__main__":
    unittest.main()
