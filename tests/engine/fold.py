"""Events folded over a position, knowing no rule. docs/events.md says the same in words."""

from copy import deepcopy


def fold(position, events):
    """The position after these events. The one given is left as it is."""
    position = deepcopy(position)
    for event in events:
        FOLDS[event["type"]](position, event)
    return position


def _pick(event, *names):
    return {name: event[name] for name in names}


def _nothing(position, event):
    pass


def _paid(position, event):
    for purse, change in ((event["from"], -event["amount"]), (event["to"], event["amount"])):
        if purse == "pot":
            position["pot"] += change
        elif purse != "bank":
            position["players"][purse]["cash"] += change
        elif "cash" in position["bank"]:
            position["bank"]["cash"] += change


def _deed_moved(position, event):
    bare = {"houses": 0, "hotel": False, "mortgaged": False}
    deed = position["deeds"].pop(str(event["space"]), bare)
    if event["to"] is not None:
        position["deeds"][str(event["space"])] = deed | {"owner": event["to"]}


def _buildings_changed(position, event):
    _deed(position, event).update(_pick(event, "houses", "hotel"))
    position["bank"] = event["bank"]


def _jail_card_moved(position, event):
    if event["from"] is not None:
        position["players"][event["from"]]["jail_cards"].remove(event["deck"])
    if event["to"] is not None:
        position["players"][event["to"]]["jail_cards"].append(event["deck"])


def _went_bankrupt(position, event):
    if event["out"]:
        _player(position, event).update(out=True, jail=None)


def _offer_closed(position, event):
    position["offers"] = [offer for offer in position["offers"] if offer["id"] != event["id"]]


def _player(position, event):
    return position["players"][event["player"]]


def _deed(position, event):
    return position["deeds"][str(event["space"])]


FOLDS = {
    "turn_began": lambda p, e: p.update(turn=e["player"], doubles=0),
    "turn_ended": _nothing,
    "asked": lambda p, e: p.update(debt=e["debt"]),
    "rolled": lambda p, e: p.update(throw=e["dice"], doubles=e["doubles"]),
    "moved": lambda p, e: _player(p, e).update(at=e["to"]),
    "card_drawn": _nothing,
    "jailed": lambda p, e: _player(p, e).update(jail=0),
    "jail_throw_failed": lambda p, e: _player(p, e).update(jail=e["count"]),
    "freed": lambda p, e: _player(p, e).update(jail=None),
    "jail_card_moved": _jail_card_moved,
    "paid": _paid,
    "found_empty": _nothing,
    "claim_opened": lambda p, e: p["claims"].append(_pick(e, "player", "to", "amount")),
    "claim_closed": lambda p, e: p["claims"].pop(e["index"]),
    "deed_moved": _deed_moved,
    "declined": _nothing,
    "buildings_changed": _buildings_changed,
    "mortgaged": lambda p, e: _deed(p, e).update(mortgaged=True),
    "unmortgaged": lambda p, e: _deed(p, e).update(mortgaged=False),
    "mortgage_kept": _nothing,
    "auction_opened": lambda p, e: p.update(auction=_pick(e, "lot", "bid", "bidder", "bidders")),
    "bid_made": lambda p, e: p["auction"].update(bid=e["amount"], bidder=e["player"]),
    "passed": lambda p, e: p["auction"]["bidders"].remove(e["player"]),
    "auction_closed": lambda p, e: p.update(auction=None),
    "offered": lambda p, e: p["offers"].append(_pick(e, "id", "player", "to", "give", "take")),
    "offer_closed": _offer_closed,
    "time_called": _nothing,
    "went_bankrupt": _went_bankrupt,
    "ended": lambda p, e: p.update(debt=None),
}
