"""Fitting weights to played runs: logistic regression on TD(lambda) targets, drawn towards the priors."""

import numpy as np
from numpy.typing import NDArray

from doorwalker.sim.bots.features import Term
from doorwalker.sim.bots.judge import Weights
from doorwalker.sim.playing.practice import Game

TRUST = 2.5  # the weight of one position against the priors
MEMORY = 0.9  # the weight that a batch keeps with each later one
LAMBDA = 0.6  # how much a position learns from the outcome, rather than from the next position
HURRY = 0.99  # a win is worth this much for each turn that it is put off
NEWTON_STEPS = 4
MOST_WEIGHTS = 2500  # later ones keep their priors

Floats = NDArray[np.float64]


class _Batch:
    """Games as one sparse matrix, with a row for each position."""

    def __init__(self, games: list[Game], index: dict[str, int]) -> None:
        positions = [terms for rows, _ in games for terms in rows]
        cells = [
            (row, index[t.name], t.amount) for row, terms in enumerate(positions) for t in terms if t.name in index
        ]
        table = np.array(cells, dtype=float).reshape(-1, 3)
        self.rows, self.columns, self.amounts = table[:, 0].astype(int), table[:, 1].astype(int), table[:, 2]
        self.size, self.games = len(positions), [(len(rows), outcome) for rows, outcome in games]

    def chances(self, weights: Floats) -> Floats:
        odds = np.bincount(self.rows, self.amounts * weights[self.columns], self.size)
        return np.asarray(1 / (1 + np.exp(-np.clip(odds, -30, 30))))

    def slope(self, weights: Floats) -> Floats:
        chances, errors, at = self.chances(weights).tolist(), [0.0] * self.size, self.size
        for length, target in reversed(self.games):
            for _ in range(length):
                at -= 1
                errors[at] = target - chances[at]
                target = HURRY * (LAMBDA * target + (1 - LAMBDA) * chances[at])
        return np.bincount(self.columns, self.amounts * np.array(errors)[self.rows], len(weights)).astype(float)

    def curvature(self, weights: Floats) -> Floats:
        chances, dense = self.chances(weights), np.zeros((self.size, len(weights)))
        np.add.at(dense, (self.rows, self.columns), self.amounts)
        bends = 0.7 * chances * (1 - chances) + 0.075  # the floor keeps steps short where wins are rare
        return dense.T @ (dense * bends[:, None])


class Fit:
    """`start` replaces the priors of the weights that it names."""

    def __init__(self, start: Weights) -> None:
        self._start = start
        self._index: dict[str, int] = {}
        self._means, self._precisions, self._weights = np.zeros(0), np.zeros(0), np.zeros(0)
        self._curvature = np.zeros((0, 0))
        self._batches: list[_Batch] = []

    @property
    def weights(self) -> Weights:
        return self._start | dict(zip(self._index, np.round(self._weights, 4).tolist(), strict=True))

    def learn(self, games: list[Game]) -> None:
        self._admit({term.name: term for rows, _ in games for terms in rows for term in terms})
        self._batches.append(_Batch(games, self._index))
        self._curvature = MEMORY * self._curvature + TRUST * self._batches[-1].curvature(self._weights)
        inverse = np.linalg.inv(self._curvature + np.diag(self._precisions))
        for _ in range(NEWTON_STEPS):
            slope = self._precisions * (self._means - self._weights)
            for age, batch in enumerate(reversed(self._batches)):
                slope += TRUST * MEMORY**age * batch.slope(self._weights)
            self._weights = self._weights + inverse @ slope

    def _admit(self, terms: dict[str, Term]) -> None:
        new = [term for name, term in terms.items() if name not in self._index][: MOST_WEIGHTS - len(self._index)]
        self._index |= {term.name: at for at, term in enumerate(new, len(self._index))}
        means = [self._start.get(term.name, term.prior) for term in new]
        self._means, self._weights = np.append(self._means, means), np.append(self._weights, means)
        self._precisions = np.append(self._precisions, [term.doubt**-2 for term in new])
        self._curvature = np.pad(self._curvature, (0, len(new)))
