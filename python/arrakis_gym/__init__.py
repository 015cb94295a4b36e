"""Gymnasium environments for Arrakis. The games are played by `arrakis env --vector`: see docs/own-learner.md."""

import gymnasium

from .batch import Batch, SparseRows
from .connection import ArrakisError
from .envs import ArrakisEnv, ArrakisVectorEnv

__all__ = ["ArrakisEnv", "ArrakisError", "ArrakisVectorEnv", "Batch", "SparseRows"]

gymnasium.register(
    "Arrakis-v0",
    entry_point="arrakis_gym:ArrakisEnv",
    vector_entry_point="arrakis_gym:ArrakisVectorEnv",
)
