"""The fitted model: one small network for each kind of game, run once for each player."""

from typing import Any, Final, final


@final
class Four:
    """One number for each of four hidden units. Compiled, fields are much faster than a list."""

    def __init__(self, numbers: list[Any]) -> None:
        self.a = float(numbers[0])
        self.b = float(numbers[1])
        self.c = float(numbers[2])
        self.d = float(numbers[3])


@final
class Block:
    """Four hidden units, starting at `first`."""

    def __init__(self, weights: dict[str, Any], first: int) -> None:
        rows = weights["hidden"][first : first + 4]
        self.inputs: Final = [Four([row[at] for row in rows]) for at in range(len(rows[0]))]
        self.bias: Final = Four(weights["bias"][first : first + 4])
        self.output: Final = Four(weights["output"][first : first + 4])

    def strength(self, features: list[float]) -> float:
        a, b, c, d = self.bias.a, self.bias.b, self.bias.c, self.bias.d
        for index, weights in enumerate(self.inputs):
            feature = features[index]
            a += weights.a * feature
            b += weights.b * feature
            c += weights.c * feature
            d += weights.d * feature
        out = self.output
        return out.a * _soft(a) + out.b * _soft(b) + out.c * _soft(c) + out.d * _soft(d)


def _soft(level: float) -> float:
    return level / (1.0 + abs(level))


@final
class Network:
    """A player's features give a strength, and the softmax of the strengths gives the chances."""

    def __init__(self, weights: dict[str, Any]) -> None:
        self.direct: Final = [float(weight) for weight in weights["direct"]]
        self.blocks: Final = [Block(weights, first) for first in range(0, len(weights["bias"]), 4)]

    def strength(self, features: list[float]) -> float:
        """Without `sum`, which rounds differently from one Python to the next."""
        total = 0.0
        for index, weight in enumerate(self.direct):
            total += weight * features[index]
        for block in self.blocks:
            total += block.strength(features)
        return total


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
        # The power of the hope of a yes by which a gain is multiplied. A no costs only a turn.
        self.doubt: float = style["doubt"]
        # How many more positions it may value in adding deeds to the best trade.
        self.widening: float = style["widening"]
        # How many positions one search for a trade may value.
        self.nodes: float = style["nodes"]
