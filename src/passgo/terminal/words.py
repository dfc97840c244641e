"""The catalogue's sentences, with what the terminal needs to put them together."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from passgo.errors import PassgoError
from passgo.files.names import plain
from passgo.locales import LANGUAGES, Wording, catalogue, fill

Data = dict[str, Any]

# What can be typed instead of a number: the word in the player's language, or its beginning.
COMMANDS = ("board", "players", "holdings", "space", "log", "rules", "deeds", "trade", "quit")


class Words(Wording):
    def __init__(
        self,
        language: str = "en",
        edition: Mapping[str, Any] | None = None,
        names: Sequence[str] = (),
    ) -> None:
        super().__init__(language, edition)
        self.names = [self.name(name) for name in names]

    def name(self, stored: str) -> str:
        """A game stores the name of an unnamed player in the language of whoever set it up."""
        place = {"number": stored.rpartition(" ")[2]}
        unnamed = {Wording(language).say("home.player", place) for language in LANGUAGES}
        is_unnamed = place["number"].isdigit() and stored in unnamed
        return self.say("home.player", place) if is_unnamed else stored

    def knows(self, key: str) -> bool:
        return key in catalogue(self.language)

    def money(self, amount: int) -> str:
        return self._value("amount", amount)

    @property
    def units(self) -> tuple[str, str]:
        """What stands before and after a sum of money."""
        assert self.edition is not None
        return self.edition["money"]["prefix"], self.edition["money"]["suffix"]

    def space(self, space: int) -> str:
        return self._value("space", space)

    def face(self, face: int | str) -> str:
        return self.say("word.chance") if face == "chance" else str(face)

    def list(self, items: Iterable[str]) -> str:
        *first, last = [*items] or [self.say("word.nothing")]
        key = "terminal.and" if len(first) == 1 else "terminal.and_lastly"
        return self.say(key, {"first": ", ".join(first), "last": last}) if first else last

    def card(self, deck: str, name: str) -> str:
        assert self.edition is not None
        card = self.edition["decks"][deck]["cards"][name]
        values = {key: self._value(key, card[key]) for key in card if key != "text"}
        for noun, forms in self.edition["words"].items():
            for word in (f"{case}.{form}" for case in (noun, noun.title()) for form in forms):
                values[word] = self._word(word)
        return fill(self.text(card["text"]), values)

    def blocked(self, reason: Data) -> str:
        return self.say(f"refusal.{reason['code']}", reason["params"])

    def refusal(self, error: PassgoError) -> str:
        """A newer server's refusal may have no message here, but it brings an English one."""
        key = f"refusal.{error.code}"
        return self.say(key, error.params) if self.knows(key) else error.message

    def command(self, answer: str) -> str | None:
        typed = plain(answer)
        if typed in {"?", "help", self.say("terminal.word.help")}:
            return "help"
        if typed in {"q", "quit", "exit"}:
            return "quit"
        words = {name: self.say(f"terminal.word.{name}") for name in COMMANDS}
        return next((name for name in words if typed and words[name].startswith(typed)), None)
