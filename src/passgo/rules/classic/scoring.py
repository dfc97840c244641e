"""What a player is worth."""

from passgo.core.outcome import Score
from passgo.core.player import Player
from passgo.rules.classic.table import ClassicTable


def worth(table: ClassicTable, player: Player) -> Score:
    """Cash, deeds at their price (mortgaged ones at half), and buildings at cost."""
    score = Score(player.cash, 0)
    left = player.deeds
    while left:
        deed = table.board.first_in(left)
        left ^= deed.bit
        score.deeds += deed.mortgage if table.mortgaged & deed.bit else deed.price
        score.buildings += table.level(deed) * deed.group.house_price
    return score


def final_scores(table: ClassicTable) -> list[Score]:
    """An open claim moves from the visitor's score to the owner's, as far as that score goes."""
    scores = [worth(table, player) for player in table.players]
    for claim in table.claims:
        amount = min(claim.amount, scores[claim.visitor].total())
        scores[claim.visitor].claims -= amount
        scores[claim.owner].claims += amount
    return scores
