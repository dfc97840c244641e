"""The fitted model: one small network for each kind of game, run once for each player."""

from typing import Any, Final, final


@final
class Network:
    """A player's features give a strength, and the softmax of the strengths gives the chances."""

    def __init__(self, weights: dict[str, Any]) -> None:
        self.direct: Final = _floats(weights["direct"])
        self.hidden: Final = [_floats(row) for row in weights["hidden"]]
        self.bias: Final = _floats(weights["bias"])
        self.output: Final = _floats(weights["output"])

    def strength(self, features: list[float]) -> float:
        total = _dot(self.direct, features)
        for unit, row in enumerate(self.hidden):
            level = self.bias[unit] + _dot(row, features)
            total += self.output[unit] * level / (1.0 + abs(level))
        return total


def _dot(weights: list[float], features: list[float]) -> float:
    """Not `sum`, which rounds differently from one Python to the next."""
    total = 0.0
    for index, weight in enumerate(weights):
        total += weight * features[index]
    return total


def _floats(numbers: list[Any]) -> list[float]:
    return [float(number) for number in numbers]


@final
class Model:
    """The networks, by the kind of game, and the tuned numbers of the expert's style."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.networks: Final = {kind: Network(each) for kind, each in data["networks"].items()}
        style = data["style"]
        # How much the risk of having to sell a house counts against the rent that it brings.
        self.caution: float = style["caution"]
        # The price of mortgaging a deed to build, as a share of the money raised.
        self.interest: float = style["interest"]
        # The least that a trade must do for its chances, as a share of what it does for the rival.
        self.envy: float = style["envy"]
        # The share of a trade's gain that it asks for, where it bargains over chances.
        self.ambition: float = style["ambition"]
        # The least expected gain in chances that is worth an offer.
        self.keenness: float = style["keenness"]
        # How much a deed still for sale counts towards leaving Jail, as a share of its price.
        self.hurry: float = style["hurry"]
        # With this many houses left, or fewer, it keeps them from rivals by building no hotel.
        self.hoard: float = style["hoard"]
        # A deed is bought outright if it is worth this share of its price.
        self.thrift: float = style["thrift"]
        # How many positions one search for a trade may value.
        self.nodes: float = style["nodes"]
