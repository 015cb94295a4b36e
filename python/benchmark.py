"""Decisions for each CPU second, with this process and Arrakis both counted from start to exit.

    python python/benchmark.py --decisions 500000
"""

import argparse
import os

import numpy as np

from arrakis_gym import ArrakisVectorEnv

parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("--decisions", type=int, default=500_000)
parser.add_argument("--games", type=int, default=64, help="side by side")
parser.add_argument("--seats", default="all")
parser.add_argument("--rules", default="advanced")
parser.add_argument("--factions", default="base")
parser.add_argument("--dense", action="store_true", help="observations in Gymnasium's own spaces")
args = parser.parse_args()

env = ArrakisVectorEnv(args.games, sparse=not args.dense, seats=args.seats, rules=args.rules, factions=args.factions)
random = np.random.default_rng(0)
decisions = candidates = games = 0
_, info = env.reset(seed=0)
while decisions < args.decisions:
    counts = info["candidates"]
    decisions += np.count_nonzero(counts)
    candidates += int(counts.sum())
    _, _, terminated, _, info = env.step(random.integers(np.maximum(counts, 1)))
    games += np.count_nonzero(terminated)
env.close()

times = os.times()
python, arrakis = times.user + times.system, times.children_user + times.children_system
print(f"{decisions:,} decisions of {candidates / decisions:.1f} candidates each, and {games:,} games finished")
print(f"CPU: Python {python:.1f} s, Arrakis {arrakis:.1f} s")
print(f"{decisions / (python + arrakis):,.0f} decisions a CPU second")
