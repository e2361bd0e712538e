"""What every bot does: it is handed the true state, and decides on a guess at what is hidden."""

from abc import ABC, abstractmethod

from doorwalker.rules import rng
from doorwalker.rules.actions import Action
from doorwalker.rules.hidden import resampled
from doorwalker.rules.journey import Cross, Loadout, Perk, Route
from doorwalker.rules.state import State


class Bot(ABC):
    """The same seed and the same visible states give the same decisions."""

    def __init__(self, seed: str) -> None:
        self._generator = rng.streams(f"bot/{seed}")[0]

    def choose(self, state: State) -> Action:
        """A legal action for a run that is not over. Never changes `state`."""
        return self._act(self._guess(state))

    def cross(self, route: Route, loadout: Loadout, state: State, options: list[Perk], worlds: list[str]) -> Cross:
        """The decision of the interlude after the won `state`. Any of `worlds` is as likely, so all get measured."""
        return self._cross(route, loadout, self._guess(state), options, worlds[self._roll() % len(worlds)])

    def _roll(self) -> int:
        self._generator, bits = rng.word(self._generator)
        return bits

    def _guess(self, state: State) -> State:
        return resampled(state, self._roll())

    @abstractmethod
    def _act(self, guess: State) -> Action: ...

    @abstractmethod
    def _cross(self, route: Route, loadout: Loadout, guess: State, options: list[Perk], world_id: str) -> Cross: ...
