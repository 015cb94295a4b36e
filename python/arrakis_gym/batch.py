"""Many decisions as a few flat arrays, which is how they arrive."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import gymnasium
import numpy as np


class SparseRows(NamedTuple):
    """A matrix in compressed sparse rows, as SciPy and `torch.nn.EmbeddingBag` take it."""

    offsets: np.ndarray
    indices: np.ndarray
    values: np.ndarray
    width: int

    def dense(self) -> np.ndarray:
        rows = len(self.offsets) - 1
        cells = np.zeros(rows * self.width, np.float32)
        cells[np.repeat(np.arange(rows) * self.width, np.diff(self.offsets)) + self.indices] = self.values
        return cells.reshape(rows, self.width)


class Batch(NamedTuple):
    """Decision `n` has row `n` of `observations`, and the `candidates` from `offsets[n]` up to `offsets[n + 1]`."""

    observations: SparseRows
    candidates: SparseRows
    offsets: np.ndarray

    @classmethod
    def of(cls, arrays: Mapping[str, np.ndarray], observation_size: int, candidate_size: int) -> Batch:
        def rows(prefix: str, width: int) -> SparseRows:
            return SparseRows(*(arrays[f"{prefix}_{part}"] for part in ("offsets", "indices", "values")), width)

        return cls(rows("observation", observation_size), rows("feature", candidate_size), arrays["candidate_offsets"])

    @property
    def counts(self) -> np.ndarray:
        """How many candidates each decision has: none where the game is over."""
        return np.diff(self.offsets)

    def dense(self) -> dict[str, Any]:
        candidates = self.candidates.dense()
        bounds = self.offsets.tolist()
        return {
            "candidates": tuple(candidates[start:end] for start, end in zip(bounds, bounds[1:])),
            "observation": self.observations.dense(),
        }


class BatchSpace(gymnasium.Space):
    """Gymnasium has no space for sparse rows."""

    def __init__(self, decisions: int) -> None:
        super().__init__()
        self.decisions = decisions

    def contains(self, x: Any) -> bool:
        return isinstance(x, Batch) and len(x.counts) == self.decisions

    def __repr__(self) -> str:
        return f"BatchSpace({self.decisions})"
