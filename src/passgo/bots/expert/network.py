"""The fitted model: one small network for each kind of game, run once for each player."""

from typing import Any, Final, final

UNITS_IN_A_BLOCK: Final = 8


@final
class Eight:
    """One number for each unit of a block. Compiled, fields are much faster than a list."""

    def __init__(self, numbers: list[float]) -> None:
        self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h = numbers


@final
class Block:
    """Eight hidden units, starting at `first`."""

    def __init__(self, weights: dict[str, Any], first: int) -> None:
        last = first + UNITS_IN_A_BLOCK
        rows = weights["hidden"][first:last]
        self.inputs: Final = [Eight([row[at] for row in rows]) for at in range(len(rows[0]))]
        self.bias: Final = Eight(weights["bias"][first:last])
        self.output: Final = Eight(weights["output"][first:last])

    def strength(self, features: list[float]) -> float:
        bias, out = self.bias, self.output
        a, b, c, d, e, f, g, h = bias.a, bias.b, bias.c, bias.d, bias.e, bias.f, bias.g, bias.h
        for feature, weights in zip(features, self.inputs):  # noqa: B905 (`strict` is not compiled)
            if feature != 0.0:
                a += weights.a * feature
                b += weights.b * feature
                c += weights.c * feature
                d += weights.d * feature
                e += weights.e * feature
                f += weights.f * feature
                g += weights.g * feature
                h += weights.h * feature
        first = out.a * _soft(a) + out.b * _soft(b) + out.c * _soft(c) + out.d * _soft(d)
        return first + out.e * _soft(e) + out.f * _soft(f) + out.g * _soft(g) + out.h * _soft(h)


def _soft(level: float) -> float:
    return level / (1.0 + abs(level))


@final
class Network:
    """A player's features give a strength, and the softmax of the strengths gives the chances."""

    def __init__(self, weights: dict[str, Any]) -> None:
        self.direct: Final = [float(weight) for weight in weights["direct"]]
        firsts = range(0, len(weights["bias"]), UNITS_IN_A_BLOCK)
        self.blocks: Final = [Block(weights, first) for first in firsts]
        # What the strengths are multiplied by, for two players still in, for three, and so on.
        self.sharpness: Final = [float(each) for each in weights["sharpness"]]

    def strengths(self, rows: list[list[float]]) -> list[float]:
        sharpness = self.sharpness[min(len(rows) - 2, len(self.sharpness) - 1)]
        return [sharpness * self.strength(row) for row in rows]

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
        # Up to this many houses a street, it mortgages its other bare colours to build.
        self.focus: float = style["focus"]
        # How much a deed still for sale counts towards leaving Jail, as a share of its price.
        self.hurry: float = style["hurry"]
        # With this many houses left, or fewer, it keeps them from rivals by building no hotel.
        self.hoard: float = style["hoard"]
        # A deed is bought outright if it is worth this share of its price.
        self.thrift: float = style["thrift"]
        # It lets a deed go to auction if no rival can bid this share of the price.
        self.bargain: float = style["bargain"]
        # The share of their mortgages that rivals are expected to raise for a bid.
        self.reach: float = style["reach"]

        # The least that an offer must do for its chances, as a share of what it does for the rival.
        self.envy: float = style["envy"]
        # The most that its secret adds to that share, what each offer that it has lately refused
        # from the rival adds, and what each one that it has taken adds.
        self.secrecy: float = style["secrecy"]
        self.hardening: float = style["hardening"]
        self.satiety: float = style["satiety"]
        # How many more margins in cash it wants, for each whole share that those three add.
        self.wariness: float = style["wariness"]

        # As `envy`, for the offers that it makes itself.
        self.modesty: float = style["modesty"]
        # The `envy` that it expects of a lenient rival and of a tough one.
        self.lenient: float = style["lenient"]
        self.tough: float = style["tough"]
        # How far a rival's view of a trade differs from its own, as a share of the two gains.
        self.blur: float = style["blur"]
        # How far a lenient rival's view differs even of a trade that seems to change nothing.
        self.haze: float = style["haze"]
        # How much such a rival overrates a deed, for each average price by which it is dearer.
        self.glamour: float = style["glamour"]
        # The least expected gain in chances that is worth an offer.
        self.keenness: float = style["keenness"]
        # An offer with less hope of a yes than this would only pester.
        self.shyness: float = style["shyness"]
        # The power of the hope of a yes by which a gain is multiplied. A no costs only a turn.
        self.doubt: float = style["doubt"]
        # After this many refusals, it mortgages nothing to pay a rival who has never traded.
        self.credit: float = style["credit"]
        # How much one rival's answer tells of the others, from 0 to 1.
        self.likeness: float = style["likeness"]
        # With no sign of trade at the table, after this many refusals it buys as if there will be
        # none, and after this many it seldom asks.
        self.faith: float = style["faith"]
        self.patience: float = style["patience"]
        # How many positions it may value in pricing plain exchanges, how many of the best it then
        # adds deeds to, and how many positions it may value for each of those.
        self.nodes: float = style["nodes"]
        self.drafts: float = style["drafts"]
        self.widening: float = style["widening"]
