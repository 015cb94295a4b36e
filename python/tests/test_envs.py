"""Run from a built checkout: `pip install ./python pytest && pytest python`."""

import subprocess

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from arrakis_gym import ArrakisEnv, ArrakisError, ArrakisVectorEnv
from arrakis_gym.connection import find_command

SHORT = {"rules": "basic", "factions": "base", "players": 2, "turns": 1}

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def closing(request):
    def keep(env):
        request.addfinalizer(env.close)
        return env

    return keep


def test_gymnasiums_checker_passes_without_a_warning(closing):
    check_env(closing(gymnasium.make("Arrakis-v0", **SHORT)).unwrapped)


def test_one_game_ends_with_its_seats_share_and_then_needs_a_reset(closing):
    env = closing(ArrakisEnv(**SHORT, seats="Bene Gesserit", bots="easy"))
    seen, info = env.reset(seed=1)
    terminated = False
    while not terminated:
        assert env.factions[info["seat"]] == "bene-gesserit"
        assert env.decisions[info["decision"]] == env.view()["prompt"]["decision"]
        assert len(seen["candidates"]) == len(env.actions()) == info["candidates"] > 1
        seen, reward, terminated, truncated, info = env.step(info["candidates"] - 1)
        assert seen in env.observation_space and not truncated
    winners = env.view()["table"]["result"]["winners"]
    assert [env.factions[at] for at in np.flatnonzero(info["shares"])] == sorted(winners, key=env.factions.index)
    assert reward == ("bene-gesserit" in winners) / len(winners)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_each_of_many_games_is_the_single_game_of_its_seed_dense_or_sparse(closing):
    options = {**SHORT, "seats": "all"}
    many = closing(gymnasium.make_vec("Arrakis-v0", 3, **options))
    sparse = closing(ArrakisVectorEnv(3, sparse=True, **options))
    one = closing(ArrakisEnv(**options))
    many.action_space.seed(0)
    all_seen, batch, seen = many.reset(seed=5)[0], sparse.reset(seed=[5, 6, 7])[0], one.reset(seed=7)[0]
    ended, games = False, 0
    while games < 2:
        assert all_seen in many.observation_space and batch in sparse.observation_space
        assert data_equivalence(batch.dense(), all_seen, exact=True)
        assert data_equivalence(seen, {name: rows[2] for name, rows in all_seen.items()}, exact=True)
        actions = many.action_space.sample()
        seen = one.reset()[0] if ended else one.step(actions[2])[0]
        batch = sparse.step(actions)[0]
        all_seen, _, terminated, _, _ = many.step(actions)
        ended = terminated[2]
        games += ended


def test_a_game_that_is_cut_short_is_truncated_and_says_why(closing):
    env = closing(ArrakisVectorEnv(1, **SHORT, seats="all", max_actions=8))
    env.reset(seed=0)
    truncated = [False]
    while not truncated[0]:
        _, rewards, terminated, truncated, info = env.step([0])
    assert (rewards[0], terminated[0]) == (0, False)
    assert info["fault"][0] == "The game is not over after 8 actions."


def test_bad_options_and_calls_name_their_cause(closing):
    with pytest.raises(ArrakisError, match='Unknown faction "fremen!x"'):
        ArrakisEnv(seats="fremen!x")
    with pytest.raises(ArrakisError, match="unknown option '--colour"):
        ArrakisEnv(colour="red")
    with pytest.raises(ArrakisError, match="Cannot start"):
        ArrakisEnv(command="./no-such-arrakis")
    env = closing(ArrakisVectorEnv(2, **SHORT))
    with pytest.raises(ArrakisError, match="reset first"):
        env.step([0, 0])
    with pytest.raises(ArrakisError, match="each of the 2 games"):
        env.reset(seed=[1, 2, 3])
    env.reset()
    for actions in ([0], [0, -1], [0.5, 0], [0, 10**6]):
        with pytest.raises(ValueError, match="2 whole numbers"):
            env.step(actions)
    env.step([0, 0])
    env.close()
    with pytest.raises(ArrakisError, match="closed"):
        env.step([0, 0])


def test_numpy_reads_an_export_in_one_call(tmp_path):
    file = tmp_path / "games.npz"
    flags = "--games 3 --bots easy,medium --factions base --players 2 --turns 2 --workers 1".split()
    subprocess.run([*find_command(), "export", *flags, "--out", file], check=True)
    with np.load(file) as opened:
        data = dict(opened)
    rows = len(data["seats"])
    counts = np.diff(data["candidate_offsets"])
    assert set(data["games"]) == {0, 1, 2}
    assert set(data["bot_names"][data["bots"]]) == {"easy", "medium"}
    assert "bidding/bid" in data["decision_names"][data["decisions"]]
    assert len(counts) == rows and counts.min() > 1 and (data["chosen"] < counts).all()
    assert (data["results"] == data["shares"][np.arange(rows), data["seats"]]).all()
    assert len(data["feature_offsets"]) == counts.sum() + 1
    assert data["feature_offsets"][-1] == len(data["feature_indices"]) == len(data["feature_values"])

    # Each observation names the faction that the row says it belongs to.
    for row, seat in enumerate(data["faction_names"][data["seats"]]):
        start, end = data["observation_offsets"][row : row + 2]
        assert f"seat/faction/{seat}" in data["observation_names"][data["observation_indices"][start:end]]
