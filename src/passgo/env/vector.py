"""Many of the Gymnasium environment's games, stepped together in compiled code."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle, seeding
from gymnasium.vector import VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from passgo.analysis.simulation.entrants import copy_of
from passgo.api.bots import STRATEGIES, built_in_name
from passgo.api.game import Game
from passgo.env import batches
from passgo.env.arrays import Arrays, Mask, Vector
from passgo.env.numbering import action_number, masked
from passgo.env.opponents import Opponent, checked_opponents, deal_against
from passgo.env.shared import EditionName, SharedEnv, final_info
from passgo.env.solo import SoloEnv
from passgo.errors import IllegalAction, PassgoError
from passgo.errors.numbers import whole_number
from passgo.learning.solo import LEARNER, Solo, advise_all, finished, first_refused, step_all

if TYPE_CHECKING:
    from gymnasium.vector import AutoresetMode

MOST_GAMES = 16_384

Flags = NDArray[np.bool_]
Infos = dict[str, Any]


class SoloVectorEnv(VectorEnv[Any, Any, Any], EzPickle):
    """It plays what a `SyncVectorEnv` of `num_envs` single environments would.

    Without `copy`, the observations and masks are read-only arrays that each step fills again.
    """

    def __init__(
        self,
        num_envs: int = 1,
        edition: EditionName = "abba",
        opponents: Sequence[Opponent] = ("steady", "steady", "steady"),
        rules: Mapping[str, Any] | None = None,
        render_mode: str | None = None,
        *,
        offers_per_turn: int = 2,
        shaping: float = 0.0,
        strict: bool = False,
        shape_by: str = "worth",
        copy: bool = True,
        autoreset_mode: "str | AutoresetMode" = "NextStep",
    ) -> None:
        named = {"offers_per_turn": offers_per_turn, "shaping": shaping, "shape_by": shape_by}
        named |= {"strict": strict, "copy": copy, "autoreset_mode": autoreset_mode}
        EzPickle.__init__(self, num_envs, edition, opponents, rules, render_mode, **named)
        count = self.num_envs = whole_number(num_envs, "num_envs", 1, MOST_GAMES)
        mode = batches.autoreset_mode(autoreset_mode)
        self._mode: str = mode.value
        checked = checked_opponents(opponents)
        shared = self._shared = SharedEnv(
            edition, len(checked) + 1, rules, render_mode, offers_per_turn, shaping, shape_by
        )
        self._opponents = [[copy_of(opponent) for opponent in checked] for _ in range(count)]
        self._strict = bool(strict)
        self._copy = copy
        self._arrays = Arrays(shared.scheme, shared.setup.rulebook, [LEARNER] * count)
        self._every = np.ones(count, np.bool_)
        self._chances: dict[int, np.random.Generator] = {}
        self._games: dict[int, Game] = {}
        self._solos: list[Solo] = []
        self.metadata = SoloEnv.metadata | {"autoreset_mode": mode}
        self.render_mode = render_mode
        self.action_names = shared.action_names
        self.layout = dict(shared.scheme.layout)
        self.single_action_space = spaces.Discrete(len(self.action_names))
        self.single_observation_space = shared.vector_space()
        self.action_space = batch_space(self.single_action_space, count)
        self.observation_space = batch_space(self.single_observation_space, count)

    @property
    def games(self) -> tuple[Game, ...]:
        """The games being played, to look at. They hold the secrets, so keep them from a policy."""
        self._check_dealt()
        return tuple(self._games.values())

    def action_masks(self) -> Flags:
        """A row for each game."""
        self._check_dealt()
        return self._arrays.masks.astype(np.bool_)

    def bot_actions(self, name: str = "steady") -> NDArray[np.int64]:
        """What a built-in bot would do in each learner's place, and 0 where an episode is over."""
        self._check_dealt()
        bot = built_in_name(name)
        return np.array(advise_all(self._solos, bot, STRATEGIES[bot]), np.int64)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Vector, Infos]:
        """One seed S stands for S, S + 1 and so on. The option `reset_mask` picks the games."""
        seeds, chosen = batches.seeds(seed, self.num_envs), batches.chosen(options, self.num_envs)
        if not chosen.all():
            self._check_dealt()
        for index in np.flatnonzero(chosen).tolist():
            if seeds[index] is not None or index not in self._chances:
                self._chances[index], _ = seeding.np_random(seeds[index])
            self._deal(index, options)
        return self._observe(), {"action_mask": self._masks(), "_action_mask": chosen}

    def step(self, actions: Any) -> tuple[Vector, NDArray[np.float64], Flags, Flags, Infos]:
        """If any action is refused, no game is stepped."""
        waiting = finished(self._solos)
        if waiting and self._mode != "NextStep":
            raise IllegalAction.of("reset_first")
        count, numbers = self.num_envs, self._checked(actions)
        rewards, replaced = np.zeros(count), bytearray(count)
        ended = step_all(self._solos, numbers, rewards.data, replaced)
        terminated, truncated = np.zeros(count, np.bool_), np.zeros(count, np.bool_)
        infos: Infos = {"replaced": np.frombuffer(replaced, np.bool_)}
        infos["_replaced"] = self._every.copy()
        for index in ended:
            (truncated if self._solos[index].was_truncated() else terminated)[index] = True
            self._add_info(infos, self._last_info(index), index)
        for index in ended if self._mode == "SameStep" else waiting:
            self._deal(index, None)
            infos["replaced"][index] = infos["_replaced"][index] = False
        infos |= {"action_mask": self._masks(), "_action_mask": self._every.copy()}
        return self._observe(), rewards, terminated, truncated, infos

    def render(self) -> tuple[Any, ...]:
        return tuple(self._shared.render(game) for game in self.games)

    def _check_dealt(self) -> None:
        if len(self._solos) < self.num_envs:
            raise PassgoError.of("reset_first")

    def _checked(self, actions: object) -> list[Any]:
        self._check_dealt()
        numbers = batches.actions(actions, self.num_envs)
        index = first_refused(self._solos, numbers, self._strict)
        if index is not None:
            raise masked(action_number(numbers[index], self.action_names), self.action_names)
        return numbers

    def _deal(self, index: int, options: Mapping[str, Any] | None) -> None:
        observer, chance = self._arrays.observers[index], self._chances[index]
        game, solo = deal_against(self._opponents[index], self._shared, observer, chance, options)
        self._games[index] = game
        # The first reset adds them in order, and any later one replaces.
        self._solos[index : index + 1] = [solo]

    def _last_info(self, index: int) -> Infos:
        info = final_info(self._games[index])
        if self._mode != "SameStep":
            return info
        info |= {"action_mask": self._arrays.masks[index], "replaced": self._solos[index].replaced}
        return {"final_obs": self._arrays.vectors[index].copy(), "final_info": info}

    def _masks(self) -> Mask:
        return self._arrays.masks.copy() if self._copy else self._arrays.masks

    def _observe(self) -> Vector:
        if self.render_mode == "human":
            self.render()
        return self._arrays.vectors.copy() if self._copy else self._arrays.vectors
