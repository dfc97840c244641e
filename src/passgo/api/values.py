"""What a game hands back. All of these compare by value, print readably and pickle."""

import json
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import asdict, dataclass
from typing import Any

from passgo.api.actions import Side


@dataclass(frozen=True)
class Decision:
    """What the game waits for, from whom, and which space it is about."""

    kind: str
    player: int
    space: int | None
    id: int

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, "player": self.player, "space": self.space, "id": self.id}


@dataclass(frozen=True)
class Result:
    """The winning seats (several on a tie), each seat's worth, and why the game ended."""

    winners: list[int]
    scores: list[int]
    reason: str

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __hash__(self) -> int:
        return hash((*self.winners, *self.scores, self.reason))


@dataclass(frozen=True)
class OpenOffer:
    """Seat `player` would hand `give` to seat `to`, in return for `take`."""

    id: int
    player: int
    to: int
    give: Side
    take: Side

    def to_dict(self) -> dict[str, Any]:
        """The offer as a position lists it."""
        sides = {"give": self.give.to_dict(), "take": self.take.to_dict()}
        return {"id": self.id, "player": self.player, "to": self.to, **sides}


class Event(Mapping[str, Any]):
    """Something that happened. `event.type` names it, and its fields read as a dict's do."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields

    @property
    def type(self) -> str:
        name: str = self._fields["type"]
        return name

    def to_dict(self) -> dict[str, Any]:
        """The event as JSON-ready data, with its `"type"`."""
        return {name: self[name] for name in self._fields}

    def __getitem__(self, name: str) -> Any:
        value = self._fields[name]
        return deepcopy(value) if isinstance(value, list | dict) else value

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and other._fields == self._fields

    def __hash__(self) -> int:
        return hash(json.dumps(self._fields, sort_keys=True))

    def __repr__(self) -> str:
        return f"Event({self._fields!r})"
