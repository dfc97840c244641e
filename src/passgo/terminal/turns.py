"""A game from the first throw to the count: tell what happens, and ask whoever must act."""

import time
from functools import partial

from passgo.protocol.views import OWN_BOT
from passgo.terminal import commands, description, trading, voting
from passgo.terminal.console import listed_number
from passgo.terminal.decisions import Answers, decider
from passgo.terminal.menu import Menu
from passgo.terminal.narration import action_in_words
from passgo.terminal.session import Session
from passgo.terminal.words import Data

# Seconds to wait in silence for a bot, before showing the choices anyway.
BOTS_MOVE = 10
BOTS_REACT = 2


def play(session: Session) -> None:
    _open(session)
    put_off: list[Data] = []
    awaited: list[Data] = []
    while session.view["result"] is None:
        before, awaited = awaited, _put_to_bots(session)
        if any(thing not in before for thing in awaited) and _bots_react(session):
            continue
        menu = _menu(session, put_off)
        if menu.options:
            session.hold_for_bots()
        elif session.is_automatic(session.view["decision"]["player"]):
            session.release()
            session.let_bots_move()
            # Bots leave a moment to take a throw back, which only a person at the keys can use.
            is_offered = session.view["undo"] and session.console.is_live
            if not is_offered and session.follow(BOTS_MOVE):
                continue
        _ask(session, menu, put_off)
    _close(session)


def _bots_react(session: Session) -> bool:
    """Whether a step comes in time. A new view with no step is no answer."""
    seq, deadline = session.view["seq"], time.monotonic() + BOTS_REACT
    while session.view["seq"] == seq and (left := deadline - time.monotonic()) > 0:
        session.follow(left)
    return bool(session.view["seq"] != seq)


def _open(session: Session) -> None:
    say, setting = session.say, session.setting
    session.console.write("", session.words.text(session.edition["name"]), say("terminal.hint"))
    if session.is_new:
        key = "opening.highest" if setting["opening"] else "opening.starts"
        session.console.write(say(key, {"player": setting["start"]["turn"]}) + ".")
        for sentence in description.own_cash(session):
            session.console.write(sentence)
    for number, seat in enumerate(session.view["seats"]):
        if seat.get("bot_missing"):
            name = seat["bot"].removeprefix(OWN_BOT)
            session.console.write(say("players.bot_missing_why", {"name": name, "player": number}))
    session.follow(BOTS_MOVE)
    if session.position["deeds"]:
        session.console.write(*description.holdings(session))


def _close(session: Session) -> None:
    result, words = session.view["result"], session.words
    clock = session.view["clock"]
    is_early = result["reason"] == "time" and (clock is None or clock["left"] > 0)
    why = session.say("ending.agreed") if is_early else session.say(f"ending.{result['reason']}")
    session.console.write("", session.say("terminal.over"), why)
    for seat in sorted(range(len(words.names)), key=lambda seat: -result["scores"][seat]):
        session.console.write(f"{words.names[seat]}: {words.money(result['scores'][seat])}")


def _put_to_bots(session: Session) -> list[Data]:
    """Offers and claims, which bots deal with at once unless a move can still be taken back."""
    if session.view["undo"]:
        return []
    things = session.position["offers"] + session.position["claims"]
    return [thing for thing in things if session.is_automatic(thing["to"])]


def _menu(session: Session, put_off: list[Data]) -> Menu:
    """`put_off` holds the offers and claims that the player has chosen to leave for now."""
    say, position, ours = session.say, session.position, session.ours()
    put_off[:] = [thing for thing in put_off if thing in position["offers"] + position["claims"]]
    if vote := voting.question(session):
        return vote
    if session.is_paused:
        menu = Menu(session, [say("party.paused")])
        menu.add(say("party.resume"), partial(session.control, "/controls", {"paused": False}))
        return menu
    for offer in position["offers"]:
        # A bot whose move it is waits for the answer, so putting it off would only be a silence.
        maker = offer["player"]
        is_urgent = session.is_automatic(maker) and maker == session.view["decision"]["player"]
        if offer["to"] in ours and (is_urgent or offer not in put_off):
            menu = trading.reply(session, offer)
            if not is_urgent:
                menu.add(say("page.not_now"), partial(put_off.append, offer))
            return menu
    seat = decider(session)
    menu = (
        Menu(session, [description.situation(session)]) if seat is None else Answers(session, seat)
    )
    claims = [claim for claim in position["claims"] if claim["to"] in ours]
    if seat is not None or any(claim not in put_off for claim in claims):
        for choice in session.choices("claim_rent"):
            if choice["quote"]:
                menu.offer(say("do.claim_rent", choice["action"] | choice["quote"]), choice)
        if seat is None:
            menu.add(say("page.not_now"), partial(put_off.extend, claims))
    if seat is None:
        _add_absent(menu)
    return menu


def _add_absent(menu: Menu) -> None:
    """The game may be waiting for someone whose phone is long gone."""
    session = menu.session
    seat = session.view["decision"]["player"]
    if session.is_automatic(seat) or session.view["seats"][seat]["connected"]:
        return
    stand_in = partial(session.control, f"/seats/{seat}", {"stand_in": True})
    menu.add(session.say("party.stand_in_for", {"player": seat}), stand_in)
    menu.add(session.say("terminal.take_seat", {"player": seat}), partial(session.take_seat, seat))


def _ask(session: Session, menu: Menu, put_off: list[Data]) -> None:
    def is_outdated() -> bool:
        if not session.follow(0):
            return False
        return bool(session.view["result"]) or _menu(session, put_off).wording() != menu.wording()

    console = session.console
    options = menu.options.copy()
    if undo := session.view["undo"]:
        label = session.say(
            "do.take_back", {"what": action_in_words(session.words, undo["action"])}
        )
        options.append((label, partial(session.act, {"type": "take_back"})))
    options.append((session.say("terminal.others"), partial(commands.others, session)))
    console.write("", *menu.lines)
    console.list({number: label for number, (label, _) in enumerate(options, 1)})
    session.let_bots_move()
    answer = console.read(is_outdated)
    if answer is None:
        return
    number = listed_number(answer)
    if number and number <= len(options):
        options[number - 1][1]()
    elif command := session.words.command(answer):
        commands.obey(session, command)
    else:
        console.write(f"{session.say('terminal.not_listed')} {session.say('terminal.hint')}")
    session.follow(0)
