"""Gymnasium environments for Uno, played by `uno-arena env`. See docs/environment.md."""

from __future__ import annotations

import difflib
import importlib.metadata
import json
import os
import shutil
import struct
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import IO, Any, NamedTuple, cast
from urllib.parse import urlparse
from urllib.request import url2pathname

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

__all__ = ["UnoEnv", "UnoError", "UnoVectorEnv"]

_WIRE_FORMAT = 1
_HEAD = struct.Struct("<cI")
_OPTIONS = ["players", "set", "seed", "duplicate", "illegal_loses", "move_timeout", "load_timeout"]
_AUTORESETS = {"next-step": AutoresetMode.NEXT_STEP, "same-step": AutoresetMode.SAME_STEP}

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Info = dict[str, Any]
Rules = str | Path | Mapping[str, Any]


class UnoError(Exception):
    """Bad options, an illegal action, or an opponent that failed."""


class _Frame(NamedTuple):
    observations: Floats
    rewards: Floats
    terminated: Flags
    truncated: Flags
    info: dict[str, NDArray[Any]]


def _package_folders() -> Iterator[Path]:
    """Where the npm package may be: around this file, where pip took this file from, or in the user's project."""
    yield Path(__file__).resolve().parent.parent
    for installed in importlib.metadata.distributions(name="uno-arena"):
        source = urlparse(json.loads(installed.read_text("direct_url.json") or "{}").get("url", ""))
        if source.scheme == "file":
            yield Path(url2pathname(source.path)).parent
    for folder in (Path.cwd(), *Path.cwd().parents):
        yield folder / "node_modules/uno-arena"


def _find_command() -> list[str]:
    for folder in _package_folders():
        if (script := folder / "dist/src/cli/main.js").is_file():
            return ["node", str(script)]
    if program := shutil.which("uno-arena"):
        return [program]
    raise UnoError(
        "cannot find the uno-arena command. Install it with npm, run `npm install` in its clone, or pass command=[...]."
    )


def _check_options(options: Mapping[str, Any], render_mode: str | None) -> None:
    if render_mode is not None:
        # After a TypeError, and no other, Stable-Baselines3 tries again without the mode that it always asks for.
        raise TypeError(f"there is no render_mode {render_mode!r}, since Uno is not drawn here. Leave it out.")
    for name in options.keys() - _OPTIONS:
        nearest = difflib.get_close_matches(name, [*_OPTIONS, "rules", "opponents", "command"], 1)
        advice = f"Did you mean {nearest[0]!r}?" if nearest else f"The options are {', '.join(_OPTIONS)}."
        raise UnoError(f"there is no option {name!r}. {advice}")


def _flags(options: Mapping[str, Any]) -> list[str]:
    flags = []
    for name, value in options.items():
        flag = name.replace("_", "-")
        if name in ("duplicate", "illegal_loses"):
            flags += [f"--{flag}"] if value else []
        elif name == "set":
            flags += [f"--set={switch}={setting}" for switch, setting in value.items()]
        elif name == "opponents":
            flags += [f"--opponents={opponent}" for opponent in ([value] if isinstance(value, str) else value)]
        elif value is not None:
            flags.append(f"--{flag}={json.dumps(dict(value)) if isinstance(value, Mapping) else value}")
    return flags


class _Server:
    """One `uno-arena env` process. It ends when its input does, so it cannot outlive Python."""

    def __init__(self, command: Sequence[str] | None, **options: Any) -> None:
        words = [*(command or _find_command()), "env", "--autoreset=next-step", *_flags(options)]
        try:
            self._process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except OSError as error:
            raise UnoError(f"cannot start {words[0]}: {error.strerror}. Install it, or pass command=[...].") from None
        self._owner = os.getpid()
        self._input = cast(IO[bytes], self._process.stdin)
        self._output = cast(IO[bytes], self._process.stdout)
        try:
            self.description: Info = json.loads(self._exchange(b""))
            if self.description["format"] != _WIRE_FORMAT:
                raise UnoError("this module is from another version of uno-arena. Use the one that came with it.")
        except UnoError:
            self.close()
            raise

    def reset(self, seed: int | None) -> _Frame:
        return self._ask(b"R", b"" if seed is None else str(seed).encode())

    def step(self, actions: ArrayLike) -> _Frame:
        given = np.asarray(actions)
        if given.dtype.kind not in "iu" or not np.array_equal(given, sent := given.astype("<i4")):
            raise UnoError(f"an action is a whole number from 0 to {len(self.description['actions']) - 1}.")
        return self._ask(b"S", sent.tobytes())

    def deal_finished_games(self) -> _Frame:
        return self._ask(b"N", b"")

    def close(self) -> None:
        # A forked process leaves the server to its parent. It also holds the pipe open, so the server is told to quit.
        if self._input.closed or os.getpid() != self._owner:
            return
        try:
            self._process.communicate(_HEAD.pack(b"Q", 0), timeout=5)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _exchange(self, request: bytes) -> bytes:
        if self._input.closed:
            raise UnoError("this environment is closed. Create a new one.")
        try:
            self._input.write(request)
            self._input.flush()
            letter, length = _HEAD.unpack(self._output.read(_HEAD.size))
            if letter not in b"DFE":
                raise UnoError("the command printed something other than replies. It must run uno-arena itself.")
            body = self._output.read(length)
            if len(body) < length:
                raise EOFError
        except BaseException as error:
            # After Ctrl-C or half a reply, the next reply would be read from the wrong place.
            self.close()
            if isinstance(error, (BrokenPipeError, EOFError, struct.error)):
                raise UnoError(f"uno-arena env ended with code {self._process.returncode}. See stderr.") from None
            raise
        if letter == b"E":
            advice = " For a learner that ignores masks, pass illegal_loses=True." if b"the mask allows" in body else ""
            raise UnoError(body.decode() + advice)
        return body

    def _ask(self, letter: bytes, body: bytes) -> _Frame:
        data = np.frombuffer(self._exchange(_HEAD.pack(letter, len(body)) + body), np.uint8)
        rows = self.description["envs"]
        games_end = 8 * rows
        observations_end = games_end + rows * self.description["observationSize"]
        masks_end = len(data) - 5 * rows
        seats, rewards, dones, truncated, winners = data[masks_end:].view(np.int8).reshape(5, rows)
        info: dict[str, NDArray[Any]] = {
            "action_mask": data[observations_end:masks_end].reshape(rows, -1).astype(np.int8),
            "seat": seats.astype(np.int64),
            "game": data[:games_end].view("<f8").astype(np.int64),
            "winner": winners.astype(np.int64),
        }
        observations = data[games_end:observations_end].reshape(rows, -1).astype(np.float32)
        return _Frame(observations, rewards.astype(np.float32), dones > truncated, truncated > 0, info)


class _Table:
    """What both kinds of environment say of themselves."""

    def _open(self, command: Sequence[str] | None, **options: Any) -> tuple[Box, Discrete[np.int64]]:
        self._server = _Server(command, **options)
        description = self._server.description
        fields = description["observationFields"]
        self.rules: Info = description["rules"]
        self.actions: list[str] = description["actions"]
        self.observation_version: int = description["observationVersion"]
        self.fields: dict[str, slice] = {f["name"]: slice(f["offset"], f["offset"] + f["size"]) for f in fields}
        high = np.concatenate([np.full(f["size"], f["max"], np.float32) for f in fields])
        return Box(np.zeros_like(high), high), Discrete(len(self.actions))


def _check_reset(seed: object, options: Info | None) -> None:
    if isinstance(seed, Sequence):
        raise UnoError("give one seed for all the games. Each row gets deals of its own from it.")
    if options:
        raise UnoError(f"reset has no option {next(iter(options))!r}. Leave it out.")


def _with_row_flags(info: Info, rows: Flags) -> Info:
    """Gymnasium's wrappers look under "_key" for the rows that have a "key"."""
    return {**info, **{f"_{key}": rows for key in info}}


def _final_info(frame: _Frame, ended: Flags) -> Info:
    """What Gymnasium's same-step mode tells of the games that have just ended."""
    observations = np.full(len(ended), None, object)
    for row in np.flatnonzero(ended):
        observations[row] = frame.observations[row]
    info = {key: (column.T * ended).T for key, column in frame.info.items()}
    return _with_row_flags({"final_obs": observations, "final_info": _with_row_flags(info, ended)}, ended)


class UnoVectorEnv(_Table, VectorEnv[Floats, NDArray[np.int64], NDArray[Any]]):
    """Many games in one process.

    Under "next-step", the step after a game's last ignores that row's action, and deals it a new game. Under
    "same-step", the last step deals too, and the game that ended is in `info["final_obs"]` and `info["final_info"]`.

    Other options are the flags of `uno-arena env`: players, set, seed, duplicate, illegal_loses, move_timeout and
    load_timeout. An illegal action raises `UnoError`, unless `illegal_loses` makes it a loss.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
    closed = True  # Until there is a server, so that a failed __init__ leaves nothing for __del__ to close.

    def __init__(
        self,
        num_envs: int = 1,
        rules: Rules = "simple",
        opponents: Sequence[str] = ("random",),
        command: Sequence[str] | None = None,
        *,
        autoreset: str = "next-step",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        _check_options(options, render_mode)
        if autoreset not in _AUTORESETS:
            raise UnoError(f'autoreset is "next-step" or "same-step", not {autoreset!r}.')
        spaces = self._open(command, envs=num_envs, rules=rules, opponents=opponents, **options)
        self.closed = False
        self.metadata = {**self.metadata, "autoreset_mode": _AUTORESETS[autoreset]}
        self.num_envs = num_envs
        self.single_observation_space, self.single_action_space = spaces
        self.observation_space, self.action_space = (batch_space(space, num_envs) for space in spaces)
        self._deals_at_once = autoreset == "same-step"
        self._masks: NDArray[np.int8] = np.zeros((num_envs, len(self.actions)), np.int8)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        _check_reset(seed, options)
        super().reset(seed=seed)
        frame = self._server.reset(seed)
        return frame.observations, self._info(frame)

    def step(self, actions: ArrayLike) -> tuple[Floats, Floats, Flags, Flags, Info]:
        frame = shown = self._server.step(actions)
        final: Info = {}
        if self._deals_at_once and (ended := frame.terminated | frame.truncated).any():
            shown, final = self._server.deal_finished_games(), _final_info(frame, ended)
        return shown.observations, frame.rewards, frame.terminated, frame.truncated, self._info(shown) | final

    def action_masks(self) -> Flags:
        return self._masks > 0

    def close_extras(self, **kwargs: Any) -> None:
        self._server.close()

    def _info(self, frame: _Frame) -> Info:
        self._masks = frame.info["action_mask"]
        return _with_row_flags(frame.info, np.ones(self.num_envs, np.bool_))


class UnoEnv(_Table, gymnasium.Env[Floats, np.int64]):
    """One game at a time, with the options of `UnoVectorEnv`."""

    metadata = {"render_modes": []}

    def __init__(
        self,
        rules: Rules = "simple",
        opponents: Sequence[str] = ("random",),
        command: Sequence[str] | None = None,
        illegal_loses: bool = False,
        *,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        _check_options(options, render_mode)
        spaces = self._open(command, rules=rules, opponents=opponents, illegal_loses=illegal_loses, **options)
        self.observation_space, self.action_space = spaces
        self._frame: _Frame | None = None

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        _check_reset(seed, options)
        super().reset(seed=seed)
        self._frame = self._server.reset(seed)
        return self._first_row(self._frame)

    def step(self, action: int | np.int64) -> tuple[Floats, float, bool, bool, Info]:
        if self._frame is None:
            raise UnoError("there is no game to step. Call reset first.")
        frame = self._server.step(np.array([action]))
        reward, terminated, truncated = float(frame.rewards[0]), bool(frame.terminated[0]), bool(frame.truncated[0])
        self._frame = None if terminated or truncated else frame
        observation, info = self._first_row(frame)
        return observation, reward, terminated, truncated, info

    def action_masks(self) -> Flags:
        if self._frame is None:
            return np.zeros(len(self.actions), np.bool_)
        return cast(Flags, self._frame.info["action_mask"][0] > 0)

    def close(self) -> None:
        self._server.close()

    @staticmethod
    def _first_row(frame: _Frame) -> tuple[Floats, Info]:
        info = {key: column[0].copy() if column.ndim > 1 else int(column[0]) for key, column in frame.info.items()}
        return frame.observations[0].copy(), info


gymnasium.register("UnoArena-v1", entry_point=f"{__name__}:UnoEnv", vector_entry_point=f"{__name__}:UnoVectorEnv")
