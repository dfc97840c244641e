"""The owner's bots in their workers, and what the owner is told about them."""

import asyncio
import json

import pytest

import passgo
from passgo.api import scenes
from passgo.errors import InvalidSetup
from passgo.live.ports import Outcome, Question
from passgo.server.own_bots import loaded
from tests.server.client import Client
from tests.serving import Served

pytestmark = pytest.mark.slow

AMPLE_SECONDS = 60
ROLL = {"type": "roll", "player": 0}
OFFER = {"id": 1, "player": 1, "to": 0} | {
    side: {"cash": 1, "deeds": [], "jail_cards": 0} for side in ("give", "take")
}
# A seat's name says what its bot does.
MOODY = """\
import os, sys, passgo
class Moody(passgo.Observer):
    heard = 0
    def observe(self, view, events):
        self.heard += len(events)
    def choose(self, view):
        mood = view.position()["players"][0]["name"]
        if mood == "raises":
            return 1 / 0
        if mood == "exits":
            sys.exit(3)
        if mood == "illegal":
            return passgo.actions.Buy(0)
        if mood == "nothing":
            return None
        if mood == "usurps":
            return passgo.actions.Resign(1)
        if mood == "dies":
            os._exit(1)
        while mood == "hangs": pass
        return passgo.actions.Resign(0) if self.heard == 2 else view.legal_actions()[0]
    def answer(self, view, offer):
        return offer.id == 1 or "no"
"""
# It offers double the price for the first deed, whenever it sees that its rival owns that.
COVETOUS = """\
from passgo.env import passgo_v0
ENV = passgo_v0.env("abba", 2)
def policy(observation, mask):
    wishes = ["accept", "offer_theirs_at_200", "pick_1", "roll", "pay", "end_turn"]
    if observation[ENV.layout["owner"]][1]:
        wishes.insert(0, "trade_with_1")
    numbers = [ENV.action_names.index(wish) for wish in wishes]
    return next((number for number in numbers if mask[number]), mask.argmax())
class Covetous(passgo_v0.PolicyBot):
    def __init__(self):
        super().__init__(policy, strict=True)
"""


def question(mood, offer=None, steps=(), instance="one"):
    scene = scenes.scene_of(passgo.Game("abba", [mood, "Ben"], first=0, seed=1), 0)
    return Question(instance, scene, offer, list(steps))


def ask(bot, *arguments, **options):
    return asyncio.run(bot.ask(question(*arguments, **options), yields=False))


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("bots") / "moody.py"
    path.write_text(MOODY)
    return str(path)


@pytest.fixture(scope="module")
def console():
    return []


@pytest.fixture(scope="module")
def moody(file, console):
    with loaded([file], AMPLE_SECONDS, "en", console.append) as bots:
        yield bots["own:Moody"]


@pytest.mark.parametrize(
    ("mood", "said"),
    [
        ("raises", "It failed in moody.py, line 9. Cause: ZeroDivisionError: division by zero"),
        ("exits", "It failed in moody.py, line 11. Cause: SystemExit: 3"),
        ("illegal", "It returned Buy(player=0) in moody.py, line 13. "),
        ("nothing", "It returned None in moody.py, line 15. "),
        ("usurps", "It returned Resign(player=1) in moody.py, line 17. "),
        ("dies", "The process that ran moody.py ended"),
    ],
)
def test_a_lapse_is_told_once_with_its_line_and_the_bot_plays_on(moody, console, mood, said):
    console.clear()

    answers = [ask(moody, mood).answer, ask(moody, mood).answer, ask(moody, "calm").answer]

    assert answers == [None, None, ROLL]
    [line] = console
    assert line.startswith(f"The plainest move was made for the bot Moody. {said}")


def test_an_offer_is_answered_with_true_or_false(moody, console):
    assert ask(moody, "calm", OFFER) == Outcome(answer=True)
    assert ask(moody, "calm", OFFER | {"id": 2}) == Outcome(None)
    assert "moody.py, line 23" in console[-1]


def test_each_seat_has_an_instance_that_remembers(moody):
    step = json.dumps({"events": [{"type": "time_called"}]})

    answers = [ask(moody, "calm", steps=[step], instance=name).answer for name in "aba"]

    assert moody.observes
    assert [answer["type"] for answer in answers] == ["roll", "roll", "resign"]


def test_a_hang_is_stopped_and_told_in_the_owners_language(file):
    console = []
    with loaded([file], 1, "sv", console.append) as bots:
        assert ask(bots["own:Moody"], "hangs") == Outcome(None, has_hung=True)
    assert "efter 1 s, i moody.py, rad 20." in console[0]


def test_a_bot_that_is_thinking_holds_up_no_other(file, tmp_path):
    other = tmp_path / "other.py"
    other.write_text(MOODY)

    async def race(first, second):
        stuck = asyncio.create_task(first.ask(question("hangs"), yields=False))
        await asyncio.sleep(0)
        outcome = await second.ask(question("calm"), yields=False)
        return outcome.answer, stuck.done()

    with loaded([file, str(other), file], 3600, "en", pytest.fail) as bots:
        assert list(bots) == ["own:Moody", "own:Moody_2"]
        assert asyncio.run(race(*bots.values())) == (ROLL, False)


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("x = (", "bot_file_failed"),
        ("x = 1", "no_bot_in_file"),
        ("import passgo\nclass Idle(passgo.Bot): pass", "bot_cannot_choose"),
        ("import os; os._exit(1)", "bot_file_ended"),
    ],
)
def test_a_file_with_no_working_bot_is_refused_at_the_start(tmp_path, source, code):
    (tmp_path / "bad.py").write_text(source)

    with pytest.raises(InvalidSetup) as raised, loaded([f"{tmp_path}/bad.py"], 1, "en", print):
        pass

    assert raised.value.code == code


def test_the_command_seats_it_and_tells_the_console(file, tmp_path):
    options = ["--bot", f"{file}:Moody", "--bot-seconds", AMPLE_SECONDS]
    with Served(tmp_path, options=options) as served:
        with Client(served.address) as client:
            seats = {"bot": "own:Moody", "name": "raises"}, {"bot": "own:Moody"}
            assert client.found(*seats, rules={"max_rounds": 1}).result()["winners"]
        assert served.stop() == 0

    assert served.errors.count("moody.py, line 9") == len(served.errors.splitlines()) == 1


def test_a_policy_sees_the_table_drafts_an_offer_and_answers_one(tmp_path):
    (tmp_path / "covetous.py").write_text(COVETOUS)
    options = ["--bot", f"{tmp_path}/covetous.py:Covetous", "--bot-seconds", AMPLE_SECONDS]
    position = {"players": [{}, {}], "deeds": {"1": {"owner": 1}}}
    with Served(tmp_path, options=options, seed=1) as served:
        with Client(served.address) as client:
            seats = [{"bot": "own:Covetous"}] * 2
            match = client.found(*seats, position=position, rules={"max_rounds": 1})
            assert match.result()["reason"] == "round_limit"
            actions = match.actions()
        assert served.stop() == 0

    offers = [action for action in actions if action["type"] == "offer"]
    terms = [(each["player"], each["give"]["cash"], each["take"]["deeds"]) for each in offers]
    assert terms == [(0, 120, [1]), (1, 120, [1])]
    assert [action["player"] for action in actions if action["type"] == "accept"] == [1, 0]
    assert served.errors == ""
