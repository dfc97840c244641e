"""Whether the parts of a well-shaped edition fit together into a game that cannot hang."""

from collections.abc import Iterator

from passgo.editions.schema import Card, EditionFile, Space
from passgo.errors import InvalidSetup, shown
from passgo.errors.shapes import Shape

Faults = Iterator[InvalidSetup]

_EVERY_BOARD = {"go": (), "jail": (), "go_to_jail": (), "free_parking": (), "card": ("deck",)}
_PRICED = ("group", "price", "rents")
# For each family: its kinds of space and effects of card, and the keys that each one needs.
_SPACE_KEYS: dict[str, dict[str, tuple[str, ...]]] = {
    "classic": {
        **_EVERY_BOARD,
        "street": _PRICED,
        "station": _PRICED,
        "utility": _PRICED,
        "tax": ("tax",),
    },
    "junior": {**_EVERY_BOARD, "party": ("group", "price"), "party_box": ()},
}
_EVERY_DECK = {
    "advance": ("space",),
    "go_to_jail": (),
    "jail_free": (),
    "collect": ("amount",),
    "pay": ("amount",),
}
_CARD_KEYS: dict[str, dict[str, tuple[str, ...]]] = {
    "classic": {
        **_EVERY_DECK,
        "back": ("steps",),
        "nearest_station": ("factor",),
        "nearest_utility": ("factor",),
        "collect_each": ("amount",),
        "pay_each": ("amount",),
        "repairs": ("amount", "per_hotel"),
    },
    "junior": {**_EVERY_DECK, "free_party": ("group",)},
}
_STOCK_KEYS = {"classic": ("houses", "hotels"), "junior": ("notes", "presents")}
_STREET_RENTS = 6


def faults(file: EditionFile) -> list[InvalidSetup]:
    """Later checks lean on the earlier ones, so they run only once those pass."""
    found = [*_box(file), *_spaces(file), *_cards(file)]
    return found or [*_groups(file), *_targets(file)] or list(_circles(file))


def _keys(part: Shape, key: str, needed: tuple[str, ...], optional: tuple[str, ...]) -> Faults:
    given = part.model_dump(exclude_none=True)
    for name in needed:
        if name not in given:
            yield InvalidSetup.of("key_missing", key=f"{key}.{name}")
    for name in given:
        if name not in needed + optional:
            yield InvalidSetup.of("key_unknown", key=f"{key}.{name}")


def _one_of(key: str, value: object, choices: list[str]) -> Faults:
    if value is not None and value not in choices:
        yield InvalidSetup.of(
            "not_a_choice", key=key, value=shown(value), choices=", ".join(choices)
        )


def _box(file: EditionFile) -> Faults:
    yield from _keys(file.stock, "stock", _STOCK_KEYS[file.family], ())
    if len({token.id for token in file.tokens}) < len(file.tokens):
        yield InvalidSetup.of("repeated_id", key="tokens")
    if file.family == "classic":
        if file.die is not None:
            yield InvalidSetup.of("key_unknown", key="die")
        if file.money.starting_cash_for_two is not None:
            yield InvalidSetup.of("key_unknown", key="money.starting_cash_for_two")
        return
    if file.die is None:
        yield InvalidSetup.of("key_missing", key="die")
    for face in file.die or []:
        if not (type(face) is int and 1 <= face <= file.size) and (
            face != "chance" or not file.decks
        ):
            yield InvalidSetup.of("not_valid", key="die", value=shown(face))
    if file.die and all(face == file.die[0] for face in file.die):
        yield InvalidSetup.of("die_never_differs", key="die")
    money = file.money
    dealt = max(2 * (money.starting_cash_for_two or 0), len(file.tokens) * money.starting_cash)
    if file.stock.notes is not None and file.stock.notes < dealt:
        yield InvalidSetup.of("too_small", key="stock.notes", value=file.stock.notes, count=dealt)


def _spaces(file: EditionFile) -> Faults:
    numbers = [str(number) for number in range(file.size)]
    kinds = _SPACE_KEYS[file.family]
    for number in numbers:
        if number not in file.spaces:
            yield InvalidSetup.of("key_missing", key=f"spaces.{number}")
    for number, space in file.spaces.items():
        key = f"spaces.{number}"
        if number not in numbers:
            yield InvalidSetup.of("key_unknown", key=key)
        yield from _one_of(f"{key}.kind", space.kind, list(kinds))
        optional = ("kind", "name", "picture", *(("percent",) if space.kind == "tax" else ()))
        if space.kind in kinds:
            yield from _keys(space, key, kinds[space.kind], optional)
        yield from _one_of(f"{key}.group", space.group, list(file.groups))
        yield from _one_of(f"{key}.deck", space.deck, list(file.decks))
        if (space.kind == "go") != (number == "0"):
            yield InvalidSetup.of("go_comes_first", key=key)
    if [space.kind for space in file.spaces.values()].count("jail") != 1:
        yield InvalidSetup.of("one_jail", key="spaces")


def _cards(file: EditionFile) -> Faults:
    effects = _CARD_KEYS[file.family]
    for deck_name, deck in file.decks.items():
        if all(card.effect == "jail_free" for card in deck.cards.values()):
            yield InvalidSetup.of("deck_runs_out", key=f"decks.{deck_name}")
        for name, card in deck.cards.items():
            key = f"decks.{deck_name}.cards.{name}"
            yield from _one_of(f"{key}.effect", card.effect, list(effects))
            if card.effect in effects:
                yield from _keys(card, key, effects[card.effect], ("effect", "text"))


def _groups(file: EditionFile) -> Faults:
    for name, group in file.groups.items():
        deeds = {number: space for number, space in file.spaces.items() if space.group == name}
        kinds = {space.kind for space in deeds.values()}
        if len(kinds) > 1:
            yield InvalidSetup.of("mixed_group", key=f"groups.{name}")
        elif kinds:
            needed = ("house_price",) if kinds == {"street"} else ()
            yield from _keys(group, f"groups.{name}", needed, ("name", "colour"))
        for number, space in deeds.items():
            count = _STREET_RENTS if space.kind == "street" else len(deeds)
            if space.rents is not None and len(space.rents) < count:
                yield InvalidSetup.of("too_short", key=f"spaces.{number}.rents", count=count)
            elif space.kind == "street" and len(space.rents or []) > count:
                yield InvalidSetup.of("too_long", key=f"spaces.{number}.rents", count=count)


def targets(file: EditionFile, card: Card) -> list[int]:
    """The spaces that a card can send a player forwards to."""

    def fits(number: int, space: Space) -> bool:
        if card.effect == "free_party":
            return space.group == card.group
        return number == card.space or card.effect == f"nearest_{space.kind}"

    return [number for number in range(file.size) if fits(number, file.spaces[str(number)])]


def _targets(file: EditionFile) -> Faults:
    for deck_name, deck in file.decks.items():
        for name, card in deck.cards.items():
            sends = card.effect in {"advance", "nearest_station", "nearest_utility", "free_party"}
            if sends and not targets(file, card):
                yield InvalidSetup.of("card_leads_nowhere", key=f"decks.{deck_name}.cards.{name}")


def _circles(file: EditionFile) -> Faults:
    """Take away card spaces that lead to no other, until only those on a circle are left."""
    onward = {
        int(number): {
            card.space if card.steps is None else (int(number) - card.steps) % file.size
            for card in file.decks[space.deck].cards.values()
        }
        for number, space in file.spaces.items()
        if space.deck is not None
    }
    while ends := [number for number, reached in onward.items() if not reached & onward.keys()]:
        for number in ends:
            del onward[number]
    if onward:
        yield InvalidSetup.of("cards_in_a_circle", key=f"spaces.{min(onward)}")
