"""Exact long-run landing odds, and what each deed earns from them."""

from passgo.errors.extras import require

require("analysis", "numpy")

from passgo.analysis.odds.solution import GroupOdds, Odds, SpaceOdds, solve  # noqa: E402
from passgo.analysis.odds.yields import Level  # noqa: E402

__all__ = ["GroupOdds", "Level", "Odds", "SpaceOdds", "solve"]
