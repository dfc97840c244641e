"""Following a position through its events, as docs/events.md describes."""

from collections.abc import Callable
from typing import Any

Data = dict[str, Any]

MOST_OPEN = 1000


def fold(position: Data, event: Data) -> None:
    """An event that could not follow raises a `LookupError`, `TypeError` or `ValueError`."""
    change = _CHANGES.get(event["type"])
    if change is not None:
        change(position, event)
    if len(position["offers"]) + len(position["claims"]) > MOST_OPEN:
        raise ValueError(event)


def pick(data: Data, names: str) -> Data:
    return {name: data[name] for name in names.split()}


def _set_player(position: Data, event: Data, **fields: object) -> None:
    position["players"][event["player"]].update(fields)


def _set_deed(position: Data, event: Data, **fields: object) -> None:
    position["deeds"][str(event["space"])].update(fields)


def _pay(position: Data, event: Data) -> None:
    for purse, sign in ((event["from"], -1), (event["to"], 1)):
        if purse == "pot":
            position["pot"] += sign * event["amount"]
            continue
        holder = position["bank"] if purse == "bank" else position["players"][purse]
        if "cash" in holder:
            holder["cash"] += sign * event["amount"]


def _move_deed(position: Data, event: Data) -> None:
    deeds, space = position["deeds"], str(event["space"])
    deed = deeds.pop(space, {"owner": None, "houses": 0, "hotel": False, "mortgaged": False})
    if deed["owner"] != event["from"]:
        raise ValueError(event)
    if event["to"] is not None:
        deeds[space] = deed | {"owner": event["to"]}


def _build(position: Data, event: Data) -> None:
    _set_deed(position, event, **pick(event, "houses hotel"))
    position["bank"] = dict(event["bank"])


def _move_jail_card(position: Data, event: Data) -> None:
    hands = [player["jail_cards"] for player in position["players"]]
    if event["from"] is not None:
        hands[event["from"]].remove(event["deck"])
    if event["to"] is not None:
        hands[event["to"]].append(event["deck"])
    if sum(map(len, hands)) > MOST_OPEN:
        raise ValueError(event)


def _open_auction(position: Data, event: Data) -> None:
    position["auction"] = pick(event, "lot bid bidder") | {"bidders": list(event["bidders"])}


def _bid(position: Data, event: Data) -> None:
    position["auction"]["bid"], position["auction"]["bidder"] = event["amount"], event["player"]


def _ask(position: Data, event: Data) -> None:
    if event["kind"] == "bid" and position["auction"] is None:
        raise ValueError(event)
    if event["kind"] == "debt" and event["debt"] is None:
        raise ValueError(event)
    position["debt"] = event["debt"]


def _go_out(position: Data, event: Data) -> None:
    if event["out"]:
        _set_player(position, event, out=True, jail=None)


_OFFER = "id player to give take"
_CHANGES: dict[str, Callable[[Data, Data], object]] = {
    "turn_began": lambda at, event: at.update(turn=event["player"], doubles=0),
    "asked": _ask,
    "rolled": lambda at, event: at.update(throw=event["dice"], doubles=event["doubles"]),
    "moved": lambda at, event: _set_player(at, event, at=event["to"]),
    "jailed": lambda at, event: _set_player(at, event, jail=0),
    "jail_throw_failed": lambda at, event: _set_player(at, event, jail=event["count"]),
    "freed": lambda at, event: _set_player(at, event, jail=None),
    "jail_card_moved": _move_jail_card,
    "paid": _pay,
    "claim_opened": lambda at, event: at["claims"].append(pick(event, "player to amount")),
    "claim_closed": lambda at, event: at["claims"].pop(event["index"]),
    "deed_moved": _move_deed,
    "buildings_changed": _build,
    "mortgaged": lambda at, event: _set_deed(at, event, mortgaged=True),
    "unmortgaged": lambda at, event: _set_deed(at, event, mortgaged=False),
    "auction_opened": _open_auction,
    "bid_made": _bid,
    "passed": lambda at, event: at["auction"]["bidders"].remove(event["player"]),
    "auction_closed": lambda at, _event: at.update(auction=None),
    "offered": lambda at, event: at["offers"].append(pick(event, _OFFER)),
    "offer_closed": lambda at, event: at["offers"].remove(pick(event, _OFFER)),
    "went_bankrupt": _go_out,
    "ended": lambda at, _event: at.update(debt=None),
}
