"""The forms that a record's positions and events must have, for one edition and table."""

import re
from collections.abc import Callable
from typing import Any

from passgo.api.conversion import LARGEST_NUMBER
from passgo.editions import Edition
from passgo.rules.classic import stages as classic
from passgo.rules.junior import stages as junior

Form = Callable[[Any], bool]

_SUMS_FOR_A_SPACE = "purchase rent gift tax building sale mortgage unmortgage pot party_box"
_SUMS = (
    f"{_SUMS_FOR_A_SPACE} salary double_salary auction interest trade fine card bankruptcy"
    " resignation"
)
_BASES = "bare group houses hotel stations stations_card throw percent repairs pair"
_MOST_ITEMS = 1000


def whole(most: int = LARGEST_NUMBER, least: int = 0) -> Form:
    return lambda value: type(value) is int and least <= value <= most


def among(numbers: set[int]) -> Form:
    return lambda value: type(value) is int and value in numbers


def word(words: str) -> Form:
    known = frozenset(words.split())
    return lambda value: type(value) is str and value in known


def either(first: Form, second: Form) -> Form:
    return lambda value: first(value) or second(value)


def maybe(form: Form) -> Form:
    return lambda value: value is None or form(value)


def each(form: Form, fewest: int = 0, most: int = _MOST_ITEMS) -> Form:
    return lambda value: (
        type(value) is list and fewest <= len(value) <= most and all(map(form, value))
    )


def keyed(keys: Form, values: Form) -> Form:
    return lambda value: (
        type(value) is dict and all(keys(key) and values(value[key]) for key in value)
    )


def flag(value: object) -> bool:
    return type(value) is bool


def anything(_value: object) -> bool:
    return True


def digest(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch("[0-9a-f]{64}", value) is not None


def lacking(event: dict[str, Any]) -> str | None:
    """A field that is optional in its form, but that the event's other fields call for."""
    if event["type"] == "asked":
        return "space" if event["kind"] == "buy" and event["space"] is None else None
    if event["type"] not in {"paid", "claim_opened"}:
        return None
    needed = {
        "space": event["reason"] in _SUMS_FOR_A_SPACE.split(),
        "count": "basis" in event,
        "hotels": event.get("basis") == "repairs",
    }
    return next((name for name in needed if needed[name] and name not in event), None)


class Fields:
    """The form of an object. A name that ends in `?` may be left out, and no other is allowed."""

    def __init__(self, forms: dict[str, Form]) -> None:
        self._forms = {name.removesuffix("?"): form for name, form in forms.items()}
        self._needed = [name for name in forms if not name.endswith("?")]

    def __call__(self, value: object) -> bool:
        return isinstance(value, dict) and self.fault(value) is None

    def fault(self, value: dict[str, Any]) -> str | None:
        """The first field that is wrong, unknown or missing."""
        for name, part in value.items():
            if name not in self._forms or not self._forms[name](part):
                return name
        return next((name for name in self._needed if name not in value), None)


class Forms:
    def __init__(self, edition: Edition, seats: int) -> None:
        file, board = edition.file, edition.board
        is_junior = file.family == "junior"
        number, seat, space = whole(), whole(seats - 1), whole(board.size - 1)
        deeds = {deed.index for deed in board.deeds}
        deed = among(deeds)
        deck, why = word(" ".join(file.decks)), word(_SUMS)
        card = word(" ".join(name for pile in file.decks.values() for name in pile.cards))
        face = either(whole(board.size, 1), word("chance")) if is_junior else whole(6, 1)
        dice = each(face, 1, 1) if is_junior else each(face, 2, 2)
        stock = {"cash": number} if is_junior else {"houses": number, "hotels": number}
        stages = (junior if is_junior else classic).ALL
        kind = word(" ".join(stage.name for stage in stages if stage.asks and stage.name != "over"))
        purse, lot = either(seat, word("bank pot")), either(deed, word("house hotel"))
        # Open claims can count against a player.
        sums = whole(least=-LARGEST_NUMBER)
        worths = each(sums, seats, seats)
        side = Fields({"cash": number, "deeds": each(deed), "jail_cards": whole(_MOST_ITEMS)})
        offer: dict[str, Form] = {
            "id": number,
            "player": seat,
            "to": seat,
            "give": side,
            "take": side,
        }
        claim = {"player": seat, "to": seat, "amount": number}
        debt = maybe(Fields(claim | {"to": maybe(seat), "reason": why}))
        auction = {"lot": lot, "bid": number, "bidder": maybe(seat), "bidders": each(seat)}
        built = {"houses": whole(4), "hotel": flag}
        operands = dict.fromkeys(["count?", "factor?", "hotels?"], number)
        reasoned = {"reason": why, "space?": space, "basis?": word(_BASES)} | operands
        endings = word("last_standing bankruptcy time round_limit")
        result = {"winners": each(seat, 1, seats), "scores": worths, "reason": endings}
        score = Fields(dict.fromkeys(["cash", "deeds", "buildings", "claims"], sums))
        by, about = {"player": seat}, {"player": seat, "space": deed}
        hands = {"from": maybe(seat), "to": maybe(seat)}
        steps = whole(board.size, -board.size)

        def because(reasons: str) -> dict[str, Form]:
            return {"reason": word(reasons)}

        events: dict[str, dict[str, Form]] = {
            "turn_began": by,
            "turn_ended": by | {"worth": worths},
            "asked": by | {"kind": kind, "space": maybe(space), "id": number, "debt": debt},
            "rolled": by | {"dice": dice, "doubles": whole(3)} | because("move jail utility"),
            "moved": by | {"from": space, "to": space, "steps": steps} | because("throw card jail"),
            "card_drawn": by | {"deck": deck, "card": card},
            "time_called": {},
            "went_bankrupt": by | {"to": maybe(seat), "out": flag} | because("bankrupt resigned"),
            "ended": result | {"parts": each(score, seats, seats)},
            "jailed": by | because("space card doubles"),
            "jail_throw_failed": by | {"count": whole(3), "last": flag},
            "freed": by | because("fine card doubles"),
            "jail_card_moved": hands | {"deck": deck} | because("drawn used trade bankruptcy"),
            "paid": {"from": purse, "to": purse, "amount": number} | reasoned,
            "found_empty": by | {"purse": word("bank pot")},
            "claim_opened": claim | reasoned,
            "claim_closed": claim | {"index": number} | because("claimed lapsed"),
            "deed_moved": hands
            | {"space": deed}
            | because("purchase auction trade bankruptcy free given_up"),
            "declined": about,
            "buildings_changed": about | built | {"bank": Fields(stock)} | because("built sold"),
            "mortgaged": about,
            "unmortgaged": about,
            "mortgage_kept": about,
            "auction_opened": auction,
            "bid_made": by | {"amount": number},
            "passed": by,
            "auction_closed": {"lot": lot, "player": maybe(seat), "amount": number},
            "offered": offer,
            "offer_closed": offer | because("accepted rejected withdrawn replaced cancelled"),
        }
        self.events = {name: Fields(form | {"type": anything}) for name, form in events.items()}
        self.result = maybe(Fields(result))
        self.opening = maybe(each(each(Fields(by | {"dice": dice}), 2, seats), 1))
        self.decks = keyed(deck, each(card))
        player = dict.fromkeys(["name", "token"], anything) | {
            "cash": number,
            "at": space,
            "jail": maybe(whole(3)),
            "jail_cards": each(deck),
            "out": flag,
        }
        held = Fields(built | {"owner": seat, "mortgaged": flag})
        self.position = Fields(
            {
                "edition": anything,
                "rules": anything,
                "turn": seat,
                "pot": number,
                "players": each(Fields(player), seats, seats),
                "deeds": keyed(word(" ".join(map(str, deeds))), held),
                "bank": Fields(stock),
                "offers": each(Fields(offer)),
                "auction": maybe(Fields(auction)),
                "debt": debt,
                "claims": each(Fields(claim)),
                "throw": maybe(dice),
                "doubles": whole(3),
            }
        )
