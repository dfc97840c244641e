"""What a rival's answers and offers tell of how they judge a trade."""

from math import exp
from typing import Final, final

# A rival may go by printed prices, by what completes a colour, or by the chance of winning, either
# leniently or wanting about as much as the other side gets. Or they may refuse everything.
BY_LIST: Final = 0
BY_COLOURS: Final = 1
LENIENT: Final = 2
TOUGH: Final = 3
REFUSER: Final = 4
FIRST_BELIEFS: Final = [0.08, 0.22, 0.35, 0.25, 0.1]
# How often a rival of any kind answers out of character.
WHIM: Final = 0.03
# People change their minds, so in each round this share of a belief goes back to what it first was.
FORGETTING: Final = 0.004


@final
class Reading:
    """`beliefs` holds the chance that the rival is of each kind."""

    def __init__(self) -> None:
        self.beliefs = FIRST_BELIEFS.copy()
        self.refusals = 0
        self.has_traded = False

    def hope(self, welcomes: list[float]) -> float:
        """The chance of a yes, from the chance of one from each kind but the refuser."""
        total = 0.0
        for kind, welcome in enumerate(welcomes):
            total += self.beliefs[kind] * welcome
        return total

    def forget_a_little(self) -> None:
        for kind, first in enumerate(FIRST_BELIEFS):
            self.beliefs[kind] += FORGETTING * (first - self.beliefs[kind])

    def weigh(self, likelihoods: list[float]) -> None:
        total = self.hope(likelihoods)
        self.beliefs = [self.beliefs[kind] * each / total for kind, each in enumerate(likelihoods)]


def signs_of_answer(welcomes: list[float], taken: bool) -> list[float]:
    """How likely each kind of rival is to give this answer."""
    yes = [*[WHIM + (1.0 - 2.0 * WHIM) * welcome for welcome in welcomes], WHIM / 3.0]
    return yes if taken else [1.0 - chance for chance in yes]


def signs_of_offer(suits_list: bool, suits_colours: bool) -> list[float]:
    """Nobody offers what they would refuse themselves."""
    return [1.0 if suits_list else 0.3, 1.0 if suits_colours else 0.1, 0.6, 0.6, 0.1]


def welcome_by_chances(mine: float, theirs: float, envy: float, blur: float, haze: float) -> float:
    """The rival wants `envy` times what it gains, but does not see the chances just as it does."""
    lead = (theirs - envy * mine - 0.003) / (blur * (abs(mine) + abs(theirs)) + 0.003 + haze)
    return 1.0 / (1.0 + exp(-max(lead, -30.0)))
