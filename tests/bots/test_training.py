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
        network = fitting.Network(junior_features.SIGNS, positions, np.random.default_rng(1))
        before = network.loss(positions)
        network.fit(positions, positions.targets(None), 200, 0.02)
        assert network.loss(positions) < before - 0.03
        return network, positions.features[3][:1]

    network, rows = fitted()
    assert network.describe([1.0]) == fitted()[0].describe([1.0])
    odds = np.exp(Network(network.describe([1.0])).strengths(rows[0].tolist()))
    assert odds / odds.sum() == pytest.approx(network.chances(rows)[0], abs=1e-3)
