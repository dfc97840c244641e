"""An edition's odds, as `passgo.odds` gives them."""

from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from passgo import editions
from passgo.analysis import plots
from passgo.analysis.files import File
from passgo.analysis.odds.findings import Findings, GroupOdds, SpaceOdds
from passgo.analysis.odds.solving import solve
from passgo.errors.choices import not_a_choice
from passgo.files.names import look_up

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Pickles of the first release look for the parts of the odds here.
__all__ = ["STAYS", "GroupOdds", "Odds", "SpaceOdds", "odds"]

STAYS = ("short", "long")


@dataclass(frozen=True)
class Odds(Findings):
    """`in_jail` is the prisoners' part of the Jail space's probability."""

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready, as `passgo odds --json` prints it."""
        spaces = [asdict(space) for space in self.spaces]
        spaces[self._edition.board.jail]["in_jail"] = self.in_jail
        groups = [asdict(group) for group in self.groups]
        plain = vars(self) | {"spaces": spaces, "groups": groups}
        del plain["_edition"]
        return plain

    def plot(self, file: File | None = None) -> "Figure":
        """A Matplotlib figure of the board as a heat map, also saved if a `file` is given."""
        from passgo.analysis.odds import heat_map

        return plots.saved(heat_map.draw(self), file)


def odds(edition: File, *, jail: str = "short", variant: str = "standard") -> Odds:
    """Where throws end in the long run, and what each deed earns.

    A prisoner leaves at once for a "short" stay in `jail`, and as late as allowed for a "long" one.
    """
    stay = look_up(jail, STAYS)
    if stay is None:
        raise not_a_choice("jail", jail, STAYS)
    loaded = editions.load(edition)
    jail = "short" if loaded.file.family == "junior" else stay
    return Odds(**vars(solve(loaded, jail, variant)))
