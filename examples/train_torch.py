"""Trains a network from nothing by self-play, and writes it as ONNX, before and after (docs/own-learner.md).

    pip install ./python torch onnx
    python examples/train_torch.py
    pnpm arrakis match onnx:trained.onnx onnx:untrained.onnx --rules basic --factions base --players 2 --turns 4
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.distributions import Categorical

from arrakis_gym import ArrakisVectorEnv

TABLE = {"rules": "basic", "factions": "base", "players": 2, "turns": 4}
HIDDEN = 32
DECISIONS_AN_UPDATE = 512


class Decision(NamedTuple):
    observation: torch.Tensor
    candidates: torch.Tensor
    chosen: int
    seat: int


class Policy(nn.Module):
    """Scores each candidate together with the position. `forward` is what the `onnx:` bot calls."""

    def __init__(self, observation_size: int, candidate_size: int) -> None:
        super().__init__()
        self.position = nn.Linear(observation_size, HIDDEN)
        self.candidate = nn.Linear(candidate_size, HIDDEN, bias=False)
        self.score = nn.Linear(HIDDEN, 1, bias=False)
        self.skip = nn.Linear(candidate_size, 1, bias=False)

    def forward(self, observation: torch.Tensor, candidates: torch.Tensor) -> torch.Tensor:
        return self.scores(self.position(observation), candidates)

    def scores(self, positions: torch.Tensor, candidates: torch.Tensor) -> torch.Tensor:
        hidden = torch.relu(positions + self.candidate(candidates))
        return (self.score(hidden) + self.skip(candidates)).squeeze(1)

    def choices(self, observations: torch.Tensor, candidates: list[torch.Tensor]) -> Categorical:
        """A distribution over the candidates of each of many decisions."""
        counts = [len(each) for each in candidates]
        positions = self.position(observations).repeat_interleave(torch.tensor(counts), dim=0)
        scores = self.scores(positions, torch.cat(candidates)).split(counts)
        return Categorical(logits=nn.utils.rnn.pad_sequence(scores, batch_first=True, padding_value=-1e9))


def export(policy: Policy, file: Path) -> None:
    torch.onnx.export(
        policy,
        (torch.zeros(1, policy.position.in_features), torch.zeros(2, policy.candidate.in_features)),
        file,
        input_names=["observation", "candidates"],
        output_names=["scores"],
        dynamic_axes={"candidates": {0: "count"}, "scores": {0: "count"}},
        dynamo=False,
    )


def finished_games(env: ArrakisVectorEnv, policy: Policy, seed: int):
    """Plays for ever, and yields each game's decisions, each with the share of the win that its seat went on to get."""
    histories = [[] for _ in range(env.num_envs)]
    seen, info = env.reset(seed=seed)
    while True:
        observations = torch.from_numpy(seen["observation"])
        candidates = [torch.from_numpy(each) for each in seen["candidates"]]
        with torch.no_grad():
            chosen = policy.choices(observations, candidates).sample().numpy()
        for game in np.flatnonzero(info["candidates"]):
            histories[game].append(Decision(observations[game], candidates[game], chosen[game], info["seat"][game]))
        seen, _, terminated, truncated, info = env.step(chosen)
        for game in np.flatnonzero(terminated | truncated):
            if terminated[game]:
                yield [(decision, info["shares"][game, decision.seat]) for decision in histories[game]]
            histories[game] = []


def loss_of(policy: Policy, critic: nn.Module, lessons: list[tuple[Decision, float]]) -> torch.Tensor:
    """Actor-critic: favour the choices after which a seat did better than the critic expected."""
    observations = torch.stack([decision.observation for decision, _ in lessons])
    choices = policy.choices(observations, [decision.candidates for decision, _ in lessons])
    chosen = torch.tensor([decision.chosen for decision, _ in lessons])
    surprise = torch.tensor([share for _, share in lessons]) - critic(observations).squeeze(1)
    gain = choices.log_prob(chosen) * surprise.detach() + 0.002 * choices.entropy()
    return surprise.square().mean() - gain.mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path("."), help="the folder for the two networks")
    args = parser.parse_args()
    torch.manual_seed(args.seed)
    torch.set_num_threads(1)

    env = ArrakisVectorEnv(32, seats="all", **TABLE)
    policy = Policy(len(env.observation_names), len(env.candidate_names))
    critic = nn.Sequential(nn.Linear(len(env.observation_names), HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, 1), nn.Sigmoid())
    slow = [*critic.parameters(), *policy.position.parameters()]
    quick = [*policy.candidate.parameters(), *policy.score.parameters(), *policy.skip.parameters()]
    optimizer = torch.optim.Adam([{"params": slow, "lr": 3e-4}, {"params": quick, "lr": 1e-2}])
    args.out.mkdir(parents=True, exist_ok=True)
    export(policy, args.out / "untrained.onnx")

    lessons = []
    for games, game in zip(range(1, args.games + 1), finished_games(env, policy, args.seed)):
        lessons += game
        if len(lessons) >= DECISIONS_AN_UPDATE:
            optimizer.zero_grad()
            loss_of(policy, critic, lessons).backward()
            optimizer.step()
            lessons = []
        if games % 100 == 0:
            print(f"{games} of {args.games} games", flush=True)
    env.close()
    export(policy, args.out / "trained.onnx")
    print(f"Wrote {args.out / 'untrained.onnx'} and {args.out / 'trained.onnx'}")


if __name__ == "__main__":
    main()
