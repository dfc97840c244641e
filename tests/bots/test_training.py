"""Training, in miniature. The compiled wheel is tested without NumPy, and so without this."""

import json

import pytest

from build_support import ROOT
from passgo.api.model import WEIGHTS
from passgo.bots.expert import junior_features
from passgo.bots.expert.network import Network


def test_the_packaged_style_is_the_one_that_training_plays_with():
    style = json.loads((ROOT / "training/style.json").read_bytes())
    assert json.loads(WEIGHTS.read_bytes())["style"] == style


@pytest.mark.slow
def test_a_fit_learns_repeats_with_its_seed_and_gives_the_engine_the_same_network():
    np = pytest.importorskip("numpy")
    from training import fitting, games

    def fitted():
        positions = fitting.Positions(list(games.play("junior", None, range(60))))
        network = fitting.Network(junior_features.SIGNS, 8, positions, np.random.default_rng(1))
        before = network.loss(positions)
        network.fit(positions, positions.targets(network, 1.0), 200, 0.02)
        assert network.loss(positions) < before - 0.03
        return network, positions.features[3][:1]

    network, rows = fitted()
    assert network.describe([1.0]) == fitted()[0].describe([1.0])
    odds = np.exp(Network(network.describe([1.0])).strengths(rows[0].tolist()))
    assert odds / odds.sum() == pytest.approx(network.chances(rows)[0], abs=1e-3)
    loaded = fitted()[0]
    loaded.weights["output"] *= 0
    loaded.load(network.describe([1.0]))
    assert loaded.chances(rows) == pytest.approx(network.chances(rows), abs=1e-3)


def test_a_result_does_not_reach_back_past_an_upset():
    np = pytest.importorskip("numpy")
    from training import fitting, games

    class Even:
        def chances(self, features):
            return np.full(features.shape[:2], 0.5)

    playing = np.array([[True, True] + [False] * 6] * 4)
    cut, won = np.array([False, True, False, False]), np.eye(8)[0]
    positions = fitting.Positions([games.Played(playing, np.zeros((8, 1)), cut, won, True)])
    assert positions.targets(Even(), 0.8)[2][:, 0] == pytest.approx([0.5, 0.5, 0.9, 1.0])
