"""Many games of Uno in one process, for Stable-Baselines3, whose vector environments are not Gymnasium's."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn
from uno_arena import Floats, Info, UnoVectorEnv

__all__ = ["UnoVecEnv"]


def _split_rows(info: Info) -> list[Info]:
    keys = ("action_mask", "seat", "game", "winner")
    columns = (info[key] if info[key].ndim > 1 else info[key].tolist() for key in keys)
    return [dict(zip(keys, row)) for row in zip(*columns)]


class UnoVecEnv(VecEnv):
    """It takes the arguments of `UnoVectorEnv`, but for `autoreset`.

    PPO and its like ignore masks, so they need `illegal_loses=True`.
    """

    def __init__(self, *args: Any, **options: Any) -> None:
        self.games = UnoVectorEnv(*args, autoreset="same-step", **options)
        super().__init__(self.games.num_envs, self.games.single_observation_space, self.games.single_action_space)

    def reset(self) -> Floats:
        # One seed gives every row deals of its own.
        observations, info = self.games.reset(seed=self._seeds[0], options=next(filter(None, self._options), None))
        self._reset_seeds()
        self.reset_infos = _split_rows(info)
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, terminated, truncated, info = self.games.step(self._actions)
        dones, infos = terminated | truncated, _split_rows(info)
        final_infos = _split_rows(info["final_info"]) if dones.any() else []
        for row in np.flatnonzero(dones):
            self.reset_infos[row] = infos[row]
            infos[row] = final_infos[row] | {"terminal_observation": info["final_obs"][row]}
        for row_info, is_truncated in zip(infos, truncated.tolist()):
            row_info["TimeLimit.truncated"] = is_truncated
        return observations, rewards, dones, infos

    def close(self) -> None:
        self.games.close()

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self.games, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise NotImplementedError("the games are played in another process. Give their options to UnoVecEnv().")

    def env_method(self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any) -> list[Any]:
        """Algorithms that heed masks ask for each row's `action_masks` in this way."""
        if method_name != "action_masks":
            raise AttributeError(f"a row has no method {method_name!r}, only action_masks.")
        return list(self.games.action_masks()[list(self._get_indices(indices))])

    def env_is_wrapped(
        self, wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]], indices: VecEnvIndices = None
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
