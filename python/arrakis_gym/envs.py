"""Gymnasium's two interfaces. Keyword options are the flags of `arrakis env`, such as `factions="base"`."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from .batch import Batch, BatchSpace
from .connection import Connection

Info = dict[str, Any]

# Features are scaled to about 1, but some are sums with no fixed bound.
LARGEST = np.finfo(np.float32).max / 2


def _features(size: int) -> spaces.Box:
    return spaces.Box(-LARGEST, LARGEST, (size,), np.float32)


class ArrakisVectorEnv(VectorEnv):
    """Many games in one process. An action is a candidate's place in its game's list, modulo the list's length.

    With `sparse`, an observation is a `Batch`, which is much quicker than the dense arrays of Gymnasium's own spaces.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}

    def __init__(
        self, num_envs: int = 64, *, sparse: bool = False, command: Sequence[str] | str | None = None, **options: Any
    ) -> None:
        if (mode := options.pop("render_mode", None)) is not None:
            raise ValueError(f"There is no render mode {mode!r}. view() gives a position as data.")
        self._connection = Connection(command, {"games": num_envs, **options})
        self._sparse = sparse
        self._counts = np.zeros(num_envs, np.int32)

        hello = self._connection.hello
        self.num_envs = num_envs
        self.pid: int = self._connection.pid
        self.observation_names: list[str] = hello["observationNames"]
        self.candidate_names: list[str] = hello["candidateNames"]
        self.factions: list[str] = hello["factions"]
        self.decisions: list[str] = hello["decisions"]
        self.single_observation_space = spaces.Dict(
            candidates=spaces.Sequence(_features(len(self.candidate_names)), stack=True),
            observation=_features(len(self.observation_names)),
        )
        self.single_action_space = spaces.Discrete(hello["mostCandidates"])
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = BatchSpace(num_envs) if sparse else batch_space(self.single_observation_space, num_envs)

    def reset(self, *, seed: int | Sequence[int] | None = None, options: Info | None = None) -> tuple[Any, Info]:
        """One seed gives game `n` the seed `seed + n`, as in Gymnasium's own vector environments."""
        if options:
            raise ValueError(f"reset takes no options, but was given {', '.join(options)}.")
        if isinstance(seed, (int, np.integer)):
            super().reset(seed=int(seed))
            seed = range(seed, seed + self.num_envs)
        seeds = None if seed is None else [str(each) for each in seed]
        observation, *_, info = self._unpack(self._connection.ask(type="reset", seed=seeds))
        return observation, info

    def step(self, actions: Any) -> tuple[Any, np.ndarray, np.ndarray, np.ndarray, Info]:
        actions = np.asarray(actions)
        most = self.single_action_space.n
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu" or not 0 <= actions.min() <= actions.max() < most:
            raise ValueError(f"A step takes {self.num_envs} whole numbers from 0 to {most - 1}, not {actions!r}.")
        choices = actions.astype(np.int64) % np.maximum(self._counts, 1)
        return self._unpack(self._connection.ask(type="step", choices=choices.tolist()))

    def actions(self, game: int) -> list[Info]:
        """The candidates of one game, as the engine's actions."""
        return self._connection.ask(type="view", game=int(game))["actions"]

    def view(self, game: int) -> Info:
        """All that the deciding seat sees in one game."""
        return self._connection.ask(type="view", game=int(game))["view"]

    def close_extras(self, **kwargs: Any) -> None:
        # It is missing if Arrakis refused the options.
        if connection := getattr(self, "_connection", None):
            connection.close()

    def _unpack(self, answer: Info) -> tuple[Any, np.ndarray, np.ndarray, np.ndarray, Info]:
        arrays = answer["arrays"]
        batch = Batch.of(arrays, len(self.observation_names), len(self.candidate_names))
        self._counts = batch.counts
        # Copies, so that keeping a small array does not keep the whole answer in memory.
        values = {
            "seat": arrays["seats"].copy(),
            "decision": arrays["decisions"].copy(),
            "candidates": batch.counts,
            "shares": arrays["shares"].reshape(self.num_envs, -1).copy(),
        }
        info = {**values, **{f"_{name}": np.ones(self.num_envs, bool) for name in values}}
        for fault in answer["faults"]:
            self._add_info(info, {"fault": fault["message"]}, fault["game"])
            if fault["kind"] != "stall" or fault["bot"]:
                warnings.warn(f"The game {fault['seed']} failed: {fault['message']}", stacklevel=3)
        ended = arrays["terminated"].astype(bool), arrays["truncated"].astype(bool)
        return batch if self._sparse else batch.dense(), arrays["rewards"].copy(), *ended, info


class ArrakisEnv(gymnasium.Env):
    """One game, in the same terms."""

    metadata = {"render_modes": []}

    def __init__(self, *, command: Sequence[str] | str | None = None, **options: Any) -> None:
        games = self._games = ArrakisVectorEnv(1, sparse=False, command=command, **options)
        self._is_playing = False
        self.observation_names, self.candidate_names = games.observation_names, games.candidate_names
        self.factions, self.decisions = games.factions, games.decisions
        self.observation_space, self.action_space = games.single_observation_space, games.single_action_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Info, Info]:
        super().reset(seed=seed)
        observation, info = self._games.reset(seed=seed, options=options)
        self._is_playing = True
        return _first(observation), _first(info)

    def step(self, action: int) -> tuple[Info, float, bool, bool, Info]:
        if not self._is_playing:
            raise gymnasium.error.ResetNeeded("No game is being played. Call reset first.")
        observation, reward, terminated, truncated, info = self._games.step([action])
        self._is_playing = not (terminated[0] or truncated[0])
        return _first(observation), float(reward[0]), bool(terminated[0]), bool(truncated[0]), _first(info)

    def actions(self) -> list[Info]:
        """The candidates, as the engine's actions."""
        return self._games.actions(0)

    def view(self) -> Info:
        """All that the deciding seat sees."""
        return self._games.view(0)

    def close(self) -> None:
        self._games.close()


def _first(batched: Info) -> Info:
    return {name: values[0] for name, values in batched.items() if not name.startswith("_")}
