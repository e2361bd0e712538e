"""Short ways to write a card, lay out a position and play it."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from doorwalker.content.files import Content
from doorwalker.content.library import Library
from doorwalker.content.rulesets import build_ruleset
from doorwalker.content.scenario.file import Placed, ScenarioFile
from doorwalker.content.scenario.play import set_up
from doorwalker.content.scenario.result import result_of
from doorwalker.rules import rng
from doorwalker.rules.actions import END_TURN, Choose, Discard, Play, legal_actions
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.effects.hand import Draw
from doorwalker.rules.effects.keywords import ApplyKeyword
from doorwalker.rules.effects.progress import DealProgress
from doorwalker.rules.engine import apply, open_run
from doorwalker.rules.event_data import event_data
from doorwalker.rules.face_down import turn_hazards
from doorwalker.rules.keywords import all_on
from doorwalker.rules.ruleset import Ruleset
from doorwalker.rules.state import find
from doorwalker.rules.world import World

LIBRARY = Library()
WORLD_IDS = sorted(LIBRARY.worlds)
# Uses every effect and is never tuned, so engine tests can count on its numbers.
FROZEN = msgspec.json.decode((Path(__file__).parent / "rules/frozen_ruleset.json").read_bytes(), type=Ruleset)


@cache
def built_in(world_id, tier=0, keepsakes=(), deck=None):
    return World(build_ruleset(LIBRARY.world(world_id), tier, deck, keepsakes))


def effect(kind, **fields):
    return {"kind": kind, **fields}


def sequence(*steps):
    return effect("Sequence", steps=steps)


def modal(*branches):
    return effect("Modal", branches=branches)


def progress(base, **fields):
    return effect("DealProgress", base=base, **fields)


def damage(amount):
    return effect("Damage", amount=amount)


def mark(keyword, target, value=1):
    return effect("ApplyKeyword", keyword=keyword, target=target, value=value)


def strip(keyword, **fields):
    return effect("RemoveKeyword", keyword=keyword, **fields)


def gate(keyword, least, then):
    return effect("KeywordGate", keyword=keyword, min=least, then=then)


def on_top(hazard_name):
    return effect("AddWorldCardToDeck", template=hazard_name, bTop=True)


def card(does, **fields):
    return {"kind": "player", "effect": does, **fields}


def hazard(cost, **fields):
    return {"kind": "world", "cost": cost, **fields}


CLUSTER_TAX = {"kind": "ClearCostPerKeyword", "keyword": "Lockdown", "costPerOther": 1}
PROPS = {
    "Idle": card(effect("None")),
    "Tap": card(progress(1)),
    "Sledge": card(progress(99)),
    "Pebble": hazard(1),
    "Rock": hazard(3),
    "Hatch": hazard(2, persistentModifier=CLUSTER_TAX),
}


def ruleset_with(base=FROZEN, templates=None, **changes):
    """`base` with the props, more card templates, and other fields replaced by plain data."""
    added = msgspec.convert({"cardTemplates": PROPS | (templates or {})}, Content).card_templates
    types = {field.name: field.type for field in msgspec.structs.fields(Ruleset)} if changes else {}
    fields = {name: msgspec.convert(value, types[name]) for name, value in changes.items()}
    return replace(base, card_templates=base.card_templates | added, **fields)


class Table:
    """The middle of turn 1, with no acts to come. Ids follow the order of `hand`; `"Rock+Alarm:2"` applies a keyword.

    Capitalised arguments declare cards. Other arguments replace fields of the ruleset, which is the frozen one unless
    `world` names a built-in world. Decks are listed top first. Every move returns the table.
    """

    def __init__(self, *hand, world=None, deck=("Idle",) * 30, hazards=("Pebble",) * 20, discard=(), **options):
        energy, seed = options.pop("energy", 1), options.pop("seed", 0)
        templates = {name: options.pop(name) for name in list(options) if name[0].isupper()}
        ruleset = ruleset_with(built_in(world).ruleset if world else FROZEN, templates, **options)
        placed = tuple(Placed(name, applied=tuple(applied)) for name, *applied in (each.split("+") for each in hand))
        position = ScenarioFile(
            world=ruleset.world_id,
            seed=seed,
            hand=placed,
            player_draw=tuple(deck),
            player_discard=tuple(discard),
            world_draw=tuple(hazards),
            energy=energy,
        )
        self.playback = set_up(position, World(ruleset))

    @property
    def state(self):
        return self.playback.state

    def __getitem__(self, field):
        """A field of the scenario result, such as `worldDraw`."""
        return result_of(self.playback)[field]

    def id_of(self, which):
        """`which` is an id, or the name of the first such card in hand."""
        return self.playback.card(which).id if isinstance(which, str) else which

    def take(self, action):
        self.playback.state, events = apply(self.state, action)
        self.playback.events += events
        return self

    def play(self, which, at=None, branch=None, cards=()):
        return self.take(Play(self.id_of(which), self.id_of(at), branch, tuple(map(self.id_of, cards))))

    def discard(self, which):
        return self.take(Discard(self.id_of(which)))

    def choose(self, option):
        return self.take(Choose(option))

    def with_meters(self, **values):
        self.state.meters = self.state.meters | values
        turn_hazards(self.state)
        return self

    def end_turn(self, times=1):
        for _ in range(times):
            self.take(END_TURN)
        return self

    @property
    def hazards(self):
        return [held.name for held in self.state.hazards]

    @property
    def cards(self):
        return [held.name for held in self.state.cards]

    @property
    def costs(self):
        return [effective_cost(self.state, held).total for held in self.state.hazards]

    def bearing(self, keyword):
        """The keyword's value on each card in hand that bears it, by id."""
        values = {held.id: all_on(self.state, held).get(keyword) for held in self.state.hand}
        return {card_id: value for card_id, value in values.items() if value}

    def events(self, kind, field=None):
        """The events of one kind so far, or one field of each."""
        found = [data for data in map(event_data, self.playback.events) if data["kind"] == kind]
        return [data[field] for data in found] if field else found


def at_random(seed):
    """A policy that takes any legal action, the same way on every Python."""
    generator = rng.streams(f"policy/{seed}")[0]

    def policy(state):
        nonlocal generator
        actions = legal_actions(state)
        generator, pick = rng.below(generator, len(actions))
        return actions[pick]

    return policy


def moments(world, seed, policy):
    """Each `(action, state, events)` of a run, beginning with the deal, whose action is None."""
    state, events = open_run(world, str(seed))
    yield None, state, events
    while state.status == "playing":
        action = policy(state)
        state, events = apply(state, action)
        yield action, state, events


def clearing_plays(state, target):
    """The plays that deal the target Progress, best first, if together they would clear it. Otherwise none."""
    dealt = {}
    for action in legal_actions(state):
        if isinstance(action, Play) and action.target == target.id:
            played = find(state.cards, action.card).template
            parts = played.variants[action.branch or 0].effect.walk()
            amount = sum(
                part.against(state, target, part.base)
                for part in parts
                if isinstance(part, DealProgress) and type(part.base) is int
            )
            dealt.setdefault(action.card, (amount, played.cost.total, action))
    plays, energy = [], state.energy
    missing = effective_cost(state, target).total - state.progress.get(target.id, 0)
    for amount, price, action in sorted(dealt.values(), key=lambda play: -play[0]):
        if price <= energy:
            plays.append(action)
            energy, missing = energy - price, missing - amount
    return plays if missing <= 0 else []


def careful(state, hold=(), refuse=()):
    """A policy: clear what can be cleared and discard the rest, so that no hazard is left standing.

    Hazards named in `hold` are left alone, and those named in `refuse` are discarded even if they could be cleared.
    """
    if state.choice:
        return Choose(len(state.choice.options) - 1)
    if refused := [held for held in state.hazards if held.name in refuse]:
        return Discard(refused[0].id)
    loose = [held for held in state.hazards if held.name not in hold]
    for target in sorted(loose, key=lambda held: (held.template.discardable, -held.template.cost.total)):
        if plays := clearing_plays(state, target):
            return plays[0]
    for action in legal_actions(state):
        if isinstance(action, Play) and action.target is None and _helps(state, action):
            return action
    return next((Discard(held.id) for held in loose if held.template.discardable), END_TURN)


def _helps(state, action):
    """Whether a card without a target is worth playing: it brings no trouble, or it brings the door."""
    played = find(state.cards, action.card).template
    parts = played.variants[action.branch or 0].effect.walk()
    trouble = any(isinstance(part, ApplyKeyword) or (isinstance(part, Draw) and part.world) for part in parts)
    return not played.written.can_exile or not (trouble or played.cost.total)
