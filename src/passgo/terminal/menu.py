"""What a player is asked: some lines to read, and the things that can be done."""

from collections.abc import Callable
from dataclasses import dataclass, field

from passgo.terminal.session import Session
from passgo.terminal.words import Data

Task = Callable[[], object]


@dataclass
class Menu:
    session: Session
    lines: list[str] = field(default_factory=list)
    options: list[tuple[str, Task]] = field(default_factory=list)

    def add(self, label: str, task: Task) -> None:
        self.options.append((label, task))

    def offer(self, label: str, choice: Data, task: Task | None = None) -> None:
        """One of the server's choices. If it is blocked it gets its reason, and no number."""
        if choice["blocked"]:
            reason = self.session.words.blocked(choice["blocked"])
            self.lines.append(self.session.say("terminal.blocked", {"text": label, "why": reason}))
        else:
            self.add(label, task or (lambda: self.session.act(choice["action"])))

    def wording(self) -> list[str]:
        return self.lines + [label for label, _ in self.options]

    def run(self) -> bool:
        """Ask, and do what is chosen. False if the player goes back instead."""
        task = self.session.console.pick(" ".join(self.lines), self.options)
        if task is not None:
            task()
        return task is not None
