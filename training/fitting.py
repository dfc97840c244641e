"""Fitting one network to who won, by gradient descent."""

from typing import Any

import numpy as np

from training.games import MOST_SEATS, Played

BATCH = 512
# A position's target is this much the next one's target, and the rest the next one's estimate.
TRACE = 0.85
DIGITS = 5
# The positions, for each number of players, that set the features' scales.
SAMPLED = 20_000
# A sharpness is drawn towards 1 as if by this many positions that needed none.
SHARPNESS_PRIOR = 4000


class Positions:
    """Their features and targets are stacked by the number of players still in."""

    def __init__(self, games: list[Played]) -> None:
        self.playing = np.concatenate([game.playing for game in games])
        self.cut = np.concatenate([game.cut for game in games])
        lengths = np.array([len(game.cut) for game in games])
        self.last = np.cumsum(lengths) - 1
        self.results = np.stack([game.result for game in games])
        # The places of the positions that are one before their game's last, two before, and so on.
        self.earlier = [self.last[lengths > back] - back for back in range(1, lengths.max())]
        self.counts = self.playing.sum(1)
        rows, starts = np.concatenate([game.rows for game in games]), np.cumsum(self.counts)
        self.features = {
            int(count): rows[starts[self.counts == count, None] + np.arange(-count, 0)]
            for count in np.unique(self.counts)
        }

    def targets(self, network: "Network", trace: float = TRACE) -> dict[int, np.ndarray]:
        """The results, smoothed by the network's later estimates, which takes out much luck."""
        estimates = np.zeros(self.playing.shape, np.float32)
        for count, features in self.features.items():
            estimates[self._seats(count)] = network.chances(features).ravel()
        targets = estimates.copy()
        ended = ~self.cut[self.last]
        targets[self.last[ended]] = self.results[ended]
        for earlier in self.earlier:
            places = earlier[~self.cut[earlier]]
            targets[places] = trace * targets[places + 1] + (1 - trace) * estimates[places + 1]
        return {count: targets[self._seats(count)].reshape(-1, count) for count in self.features}

    def _seats(self, count: int) -> np.ndarray:
        return self.playing & (self.counts == count)[:, None]


class Network:
    """As `passgo.bots.expert.network`, on standardised features, with its signs held."""

    def __init__(
        self, signs: str, units: int, positions: Positions, chance: np.random.Generator
    ) -> None:
        self.chance = chance
        self.signs = np.array([{"+": 1, "-": -1, "?": 0}[sign] for sign in signs], np.float32)
        sample = np.concatenate(
            [f[:SAMPLED].reshape(-1, len(signs)) for f in positions.features.values()]
        )
        self.mean, self.scale = sample.mean(0, float), sample.std(0, float) + 1e-3
        self.mean, self.scale = self.mean.astype(np.float32), self.scale.astype(np.float32)
        self.weights = {
            "direct": np.zeros(len(signs), np.float32),
            "hidden": chance.normal(0, 0.2, (len(signs), units)).astype(np.float32),
            "bias": chance.normal(0, 1, units).astype(np.float32),
            "output": np.full(units, 0.3, np.float32),
        }
        self._hold_signs()

    def load(self, described: dict[str, Any]) -> None:
        """Take on the weights that `describe` gave."""
        plain = {name: np.array(described[name], np.float32) for name in self.weights}
        self.weights = {
            "direct": plain["direct"] * self.scale,
            "hidden": plain["hidden"].T * self.scale[:, None],
            "bias": plain["bias"] + plain["hidden"] @ self.mean,
            "output": plain["output"],
        }

    def chances(self, features: np.ndarray) -> np.ndarray:
        parts = np.array_split(features, len(features) // 1024 + 1)
        return np.concatenate([self._forward(part)[0] for part in parts])

    def fit(
        self, positions: Positions, targets: dict[int, np.ndarray], steps: int, rate: float
    ) -> None:
        """Adam, with a rate that falls to nothing."""
        counts = sorted(targets)
        sizes = np.array([len(targets[count]) for count in counts])
        first = {name: np.zeros_like(each) for name, each in self.weights.items()}
        second = {name: np.zeros_like(each) for name, each in self.weights.items()}
        for step, count in enumerate(self.chance.choice(counts, steps, p=sizes / sizes.sum()), 1):
            batch = self.chance.integers(len(targets[count]), size=BATCH)
            slopes = self._slopes(positions.features[count][batch], targets[count][batch])
            pace = rate * min(step / 100, 1 - step / steps)
            for name, slope in slopes.items():
                first[name] += 0.1 * (slope - first[name])
                second[name] += 0.01 * (slope * slope - second[name])
                self.weights[name] -= pace * first[name] / (np.sqrt(second[name]) + 1e-7)
            self._hold_signs()

    def loss(self, positions: Positions) -> float:
        """The cross-entropy of the results, for each position."""
        results = positions.targets(self, 1.0)
        losses = [
            -(results[count] * np.log(self.chances(features) + 1e-9)).sum(1)
            for count, features in positions.features.items()
        ]
        return float(np.concatenate(losses).mean())

    def sharpness(self, positions: Positions) -> list[float]:
        """What to multiply the strengths by for each number of players, to fit the real results."""
        results, found = positions.targets(self, 1.0), [1.0] * (MOST_SEATS - 1)
        tried = np.linspace(0.7, 1.4, 36)
        for count, features in positions.features.items():
            logs = np.log(self.chances(features) + 1e-9)
            losses = [
                np.log(np.exp(each * logs).sum(1)).sum() - each * (results[count] * logs).sum()
                for each in tried
            ]
            trust = len(features) / (len(features) + SHARPNESS_PRIOR)
            found[count - 2] = round(1 + trust * (float(tried[np.argmin(losses)]) - 1), 3)
        return found

    def describe(self, sharpness: list[float]) -> dict[str, Any]:
        """For features as they come. What the direct weights add to every player cancels out."""
        hidden = self.weights["hidden"] / self.scale[:, None]
        plain = {
            "direct": self.weights["direct"] / self.scale,
            "hidden": hidden.T,
            "bias": self.weights["bias"] - self.mean @ hidden,
            "output": self.weights["output"],
        }
        listed = {name: each.astype(float).round(DIGITS).tolist() for name, each in plain.items()}
        return listed | {"sharpness": sharpness}

    def _forward(self, features: np.ndarray) -> tuple[np.ndarray, ...]:
        inputs = ((features - self.mean) / self.scale).reshape(-1, features.shape[2])
        levels = inputs @ self.weights["hidden"] + self.weights["bias"]
        damping = 1 / (1 + np.abs(levels))
        units = levels * damping
        strengths = inputs @ self.weights["direct"] + units @ self.weights["output"]
        strengths = strengths.reshape(features.shape[:2])
        odds = np.exp(strengths - strengths.max(1, keepdims=True))
        return odds / odds.sum(1, keepdims=True), inputs, units, damping

    def _slopes(self, features: np.ndarray, targets: np.ndarray) -> dict[str, np.ndarray]:
        chances, inputs, units, damping = self._forward(features)
        errors = (chances - targets).ravel() / len(features)
        within = errors[:, None] * self.weights["output"] * damping * damping
        return {
            "direct": errors @ inputs,
            "hidden": inputs.T @ within,
            "bias": within.sum(0),
            "output": errors @ units,
        }

    def _hold_signs(self) -> None:
        weights = self.weights
        weights["direct"][weights["direct"] * self.signs < 0] = 0
        weights["hidden"][weights["hidden"] * self.signs[:, None] < 0] = 0
        np.maximum(weights["output"], 0, out=weights["output"])
