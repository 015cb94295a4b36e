"""Decisions for each CPU second, with this process and every thread of Arrakis counted. It needs Linux."""

import argparse
import os
import time
from pathlib import Path

import numpy as np

from arrakis_gym import ArrakisVectorEnv

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--warm-up", type=float, default=40, help="CPU seconds, in which Node compiles the game")
parser.add_argument("--seconds", type=float, default=20, help="CPU seconds to measure after that")
parser.add_argument("--games", type=int, default=32, help="side by side")
parser.add_argument("--seats", default="all")
parser.add_argument("--rules", default="advanced")
parser.add_argument("--factions", default="base")
parser.add_argument("--players", default="6")
parser.add_argument("--dense", action="store_true", help="observations in Gymnasium's own spaces")
args = parser.parse_args()

table = {name: getattr(args, name) for name in ("seats", "rules", "factions", "players")}
env = ArrakisVectorEnv(args.games, sparse=not args.dense, **table)
random = np.random.default_rng(0)


def cpu_seconds() -> np.ndarray:
    """Of Python, and of Arrakis."""
    user, system = Path(f"/proc/{env.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return np.array([time.process_time(), (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")])


def play(name: str, seconds: float, counts: np.ndarray) -> np.ndarray:
    """Picks among the candidates at random."""
    began = cpu_seconds()
    decisions = candidates = 0
    while (spent := cpu_seconds() - began).sum() < seconds:
        for _ in range(20):
            decisions += np.count_nonzero(counts)
            candidates += int(counts.sum())
            counts = env.step(random.integers(np.maximum(counts, 1)))[-1]["candidates"]
    rate, breadth = decisions / spent.sum(), candidates / decisions
    print(f"{name}: {rate:,.0f} decisions a CPU second, of {breadth:.0f} candidates each", end="")
    print(f" (Python {spent[0]:.1f} s, Arrakis {spent[1]:.1f} s)", flush=True)
    return counts


warmed = play("Warming up", args.warm_up, env.reset(seed=0)[1]["candidates"])
play("Warm", args.seconds, warmed)
env.close()
