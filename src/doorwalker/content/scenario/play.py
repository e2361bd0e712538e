"""Setting a scenario's position up and taking its actions."""

from msgspec import UNSET, Struct

from doorwalker.content.problems import quoted, unknown
from doorwalker.content.scenario.file import Placed, ScenarioAction, ScenarioFile
from doorwalker.rules.abilities import abilities
from doorwalker.rules.actions import END_TURN, Action, Activate, Choose, Discard, Play
from doorwalker.rules.effects.revealing import Reveal
from doorwalker.rules.engine import IllegalAction, apply, empty_state, open_run, settle
from doorwalker.rules.events import Event
from doorwalker.rules.fields import split_keyword
from doorwalker.rules.habits import resume_habits
from doorwalker.rules.keywords import stamp
from doorwalker.rules.piles import mint
from doorwalker.rules.state import THE_RULES, State, find
from doorwalker.rules.template import Card
from doorwalker.rules.world import World

MAX_EVENTS = 50_000


class Playback(Struct):
    """`refused` says which action was illegal and why; `state` is then the one before it."""

    state: State
    labels: dict[str, int]
    events: list[Event]
    actions: list[Action] = []
    refused: str | None = None

    def card(self, reference: str) -> Card | None:
        """The card in hand that a label, a name or `name#id` means."""
        hand = self.state.hand
        if reference in self.labels:
            return find(hand, self.labels[reference])
        return next((card for card in hand if reference in (card.name, f"{card.name}#{card.id}")), None)


def set_up(file: ScenarioFile, world: World) -> Playback:
    """The position before any action. Raises `ContentFault` if opening the run never ends."""
    if file.hand is None:
        state, events = open_run(world, str(file.seed))
        state.energy = state.energy if file.energy is None else file.energy
        return Playback(state, {}, events)
    state, labels = empty_state(world, str(file.seed)), {}
    state.turn, state.act, state.energy = 1, len(world.acts), 1 if file.energy is None else file.energy

    def place(written: str | Placed) -> Card:
        placed = Placed(written) if isinstance(written, str) else written
        card = mint(state, world.templates[placed.template_id])
        if placed.label:
            labels[placed.label] = card.id
        for keyword in placed.applied:
            stamp(state, card, *split_keyword(keyword), None)
        return card

    for card in map(place, file.hand):
        (state.hazards if card.template.is_hazard else state.cards).append(card)
    state.player_draw = [*map(place, file.player_draw)][::-1]
    state.player_discard = [*map(place, file.player_discard)]
    state.world_draw = [*map(place, file.world_draw)][::-1]
    state.aside = tuple(map(place, file.aside))
    resume_habits(state)
    state.meters = state.meters | file.meter_values
    if file.board:
        Reveal(file.board.world, min(file.board.player, len(state.player_draw))).resolve(state, THE_RULES)
    settle(state, None)
    state.events = []
    return Playback(state, labels, [])


def play_out(file: ScenarioFile, world: World) -> Playback:
    """Stops at the first illegal action."""
    playback = set_up(file, world)
    for number, written in enumerate(file.actions, 1):
        try:
            if len(playback.events) > MAX_EVENTS:
                raise IllegalAction(f"The scenario has passed the limit of {MAX_EVENTS:,} events.")
            action = _concrete(playback, written)
            playback.state, events = apply(playback.state, action)
        except IllegalAction as error:
            playback.refused = f"action {number} is illegal: {error}"
            break
        playback.events += events
        playback.actions.append(action)
    return playback


def _concrete(playback: Playback, move: ScenarioAction) -> Action:
    def card_id(reference: str) -> int:
        if card := playback.card(reference):
            return card.id
        if any(card.name == reference for card in playback.state.face_down.values()):
            raise IllegalAction(f'{quoted(reference)} lies face down; give it a label with "as", and name it by that.')
        raise IllegalAction(f"{quoted(reference)} is not in the hand.")

    if move == "endTurn":
        return END_TURN
    if move.choose is not UNSET:
        return Choose(move.choose)
    if isinstance(move.use, int):
        return Activate(move.use)
    if move.use is not None:
        if move.use not in (names := [ability.name for ability in abilities(playback.state)]):
            raise IllegalAction(unknown("ability", move.use, names))
        return Activate(names.index(move.use))
    if move.play is None:
        return Discard(card_id(move.discard or ""))
    played = card_id(move.play)
    picked: list[int] = []
    for reference in move.cards:
        # A name means the first such card that is not already spoken for.
        spare = (c.id for c in playback.state.cards if c.name == reference and c.id not in (played, *picked))
        picked.append(card_id(reference) if reference in playback.labels else next(spare, card_id(reference)))
    return Play(played, card_id(move.target) if move.target else None, move.branch, tuple(picked))
