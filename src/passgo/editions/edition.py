"""A checked edition, and the engine's board made from it."""

import json
from typing import Any

from passgo.core.board import Board, Card, Deck, Group, Space
from passgo.editions import schema
from passgo.editions.outline import Outline, steps_of


class Edition:
    """`ref` is the name or path that it was asked for by, and `data` is not to be changed."""

    def __init__(self, ref: str, file: schema.EditionFile) -> None:
        self.ref = ref
        self.file = file
        self.json = file.model_dump_json(exclude_none=True)
        self.data: dict[str, Any] = json.loads(self.json)
        self.board = _board(file, Outline(self.data))

    def __getstate__(self) -> dict[str, Any]:
        """Without the board, whose compiled classes cannot be unpickled."""
        return {"ref": self.ref, "data": self.data}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(vars(Edition(state["ref"], schema.EditionFile(**state["data"]))))


def deck_names(file: schema.EditionFile) -> list[str]:
    """Sorted, as are cards: JSON tools may reorder keys, and that must not change a game."""
    return sorted(file.decks)


def _board(file: schema.EditionFile, outline: Outline) -> Board:
    printed = [file.spaces[str(number)] for number in range(file.size)]
    groups: dict[str | None, Group] = {}
    for name in dict.fromkeys(space.group for space in printed if space.group is not None):
        numbers = [number for number, space in enumerate(printed) if space.group == name]
        groups[name] = Group(name, numbers, file.groups[name].house_price or 0)
    ungrouped = Group("", [], 0)
    spaces = [
        _space(file, number, space, groups.get(space.group, ungrouped))
        for number, space in enumerate(printed)
    ]
    decks = [_deck(file, outline, number, name) for number, name in enumerate(deck_names(file))]
    return Board(spaces, list(groups.values()), decks, file.money.salary, file.money.fine)


def _space(file: schema.EditionFile, number: int, printed: schema.Space, group: Group) -> Space:
    space = Space(number, printed.kind, group)
    space.price = printed.price or 0
    space.mortgage = space.price // 2
    space.rents = list(printed.rents or [])
    space.deck = deck_names(file).index(printed.deck) if printed.deck else 0
    space.tax = printed.tax or 0
    space.tax_percent = printed.percent or 0
    return space


def _deck(file: schema.EditionFile, outline: Outline, number: int, name: str) -> Deck:
    cards = []
    for index, (card_name, printed) in enumerate(sorted(file.decks[name].cards.items())):
        card = Card(card_name, number, index, printed.effect)
        card.amount = printed.amount or printed.factor or 0
        card.per_hotel = printed.per_hotel or 0
        card.steps = steps_of(printed.model_dump())
        card.targets = outline.targets(printed.model_dump())
        cards.append(card)
    return Deck(name, cards)
