"""What effects and cards are worth, read from their data. The unit is one HP of a healthy player."""

from collections import Counter
from functools import lru_cache
from math import log
from typing import NamedTuple

from doorwalker.rules.effects import decks, flow, hand, keywords, progress, rewards, vitals
from doorwalker.rules.state import State
from doorwalker.rules.step import Effect, Step
from doorwalker.rules.template import Template, Variant
from doorwalker.rules.world import World

WIN = 1000.0
WAY_OUT = 4.0  # bringing on a card that leads to the win
ENERGY = 0.8
PROGRESS = 0.48
MENDING = 0.5  # the share of a card's healing, or of its harm, that ends up mattering
FUEL = 0.6
DRAWN = 0.7  # a drawn card, when judging a card for the deck
CARD = 0.53  # an ordinary card in hand
MARK = 0.2  # an applied keyword
CHARGE = 0.17  # a Brace or a guard
LOST_CARD = 0.8
NEW_HAZARD = 0.3  # for each point of its cost
PLAYS_PER_TURN = 0.36  # of each card in the deck, with a little added for the last turns mattering most
HAZARDS_PER_TURN = 1.7
SWEPT = 1.35  # hazards on which Progress to every hazard does some good
FRAILTY = 1.8


class Scene(NamedTuple):
    """As much of a position as an appraisal depends on. `marks` counts the cards that bear each applied keyword."""

    turns_left: int
    marks: tuple[tuple[str, int], ...] = ()
    guarded: bool = False


class Worth(NamedTuple):
    """HP and Energy stand apart, since what they are worth depends on how much the player has."""

    hp: float = 0
    energy: float = 0
    cards: float = 0
    rest: float = 0

    @property
    def total(self) -> float:
        return self.hp + self.energy * ENERGY + self.cards * CARD + self.rest


NOTHING = Worth()


@lru_cache(maxsize=1024)
def health(hp: float) -> float:
    """The last HP are the dearest."""
    return 0.55 * hp + FRAILTY * log(hp) if hp > 0 else -WIN / 10


class Appraiser:
    """One world's cards, priced. Progress is left out of a `Worth`: it counts only through what it clears."""

    def __init__(self, world: World) -> None:
        self.world = world
        dealt = [template for act in world.acts for template in act]
        self._to_come = {act: sum(map(len, world.acts[act + 1 :])) for act in range(-1, len(world.acts))}
        bearing = Counter(keyword for template in dealt for keyword in template.keywords)
        self._share = {keyword: count / len(dealt) for keyword, count in bearing.items()}
        effects = [part for t in (*dealt, *world.deck) for effect in _effects(t) for part in effect.walk()]
        self._applied = {part.keyword for part in effects if isinstance(part, keywords.ApplyKeyword)}
        self._share |= dict.fromkeys(self._applied, 0.4)
        self.ways_out = self._ways_out()
        self._strippers = {
            card
            for card in world.templates.values()
            if any(isinstance(part, keywords.RemoveKeyword) for way in card.variants for part in way.effect.walk())
        }
        self._strength: dict[Template, float] = {}
        self.hooks = lru_cache(maxsize=4096)(self._hooks)
        self.way = lru_cache(maxsize=4096)(self._way)
        self.par = CARD
        self.par = sum(map(self.strength, world.deck)) / max(1, len(world.deck))
        self._strength.clear()

    def _ways_out(self) -> set[Template]:
        """The cards that win the run, and those that bring such a card on."""
        found: set[str] = set()
        while True:
            more = {
                name
                for name, template in self.world.templates.items()
                for effect in _effects(template)
                for part in effect.walk()
                if isinstance(part, vitals.SurviveWorld) or getattr(part, "template", None) in found
            }
            if more == found:
                return {self.world.templates[name] for name in found}
            found = more

    def scene(self, state: State) -> Scene:
        turns = int((len(state.world_draw) + self._to_come.get(state.act, 0)) / HAZARDS_PER_TURN) + 2
        if not state.applied:
            return Scene(turns)
        marks: dict[str, int] = {}
        for applied in state.applied.values():
            for keyword in applied:
                marks[keyword] = marks.get(keyword, 0) + 1
        return Scene(turns, tuple(marks.items()), state.keyword_guard > 0)

    def typical(self, card: Template, way: Variant) -> Worth:
        """Midway through a run, and halfway between a calm board and one that bears the world's keywords."""
        marks = tuple((keyword, 1) for keyword in sorted(self._applied))
        calm, marked = (self._way(card, way.branch, scene) for scene in (Scene(7), Scene(7, marks)))
        return Worth(*((one + other) / 2 for one, other in zip(calm, marked, strict=True)))

    def strength(self, card: Template) -> float:
        """What one play of a player card is worth on an ordinary turn."""
        if card not in self._strength:
            self._strength[card] = self.par  # for a card that makes copies of itself
            plays = [0.0]
            for way in card.variants:
                hp, energy, cards, rest = self.typical(card, way)
                plays.append(self.progress(way) * PROGRESS + hp * MENDING + energy * FUEL + cards * DRAWN + rest)
            self._strength[card] = max(plays)
        return self._strength[card]

    def strips(self, card: Template) -> bool:
        return card in self._strippers

    def owning(self, card: Template, turns_left: float) -> float:
        """What one more copy in the deck is worth. It takes the place of an ordinary draw."""
        plays = turns_left * PLAYS_PER_TURN
        return (self.strength(card) - self.par) * (min(1, plays) if card.exhaust else plays)

    def progress(self, way: Variant) -> float:
        """What a way of playing a card deals, on average over this world's hazards."""
        total = 0.0
        gated = [p for gate in way.effect.walk() if isinstance(gate, flow.Gate) for p in gate.then.walk()]
        for part in way.effect.walk():
            if isinstance(part, progress.Progress):
                amount = part.base + (part.bonus.amount * self._share.get(part.bonus.tag, 0) if part.bonus else 0)
                total += amount * (1 if part.needs_target else SWEPT) * (0.5 if any(part is p for p in gated) else 1)
        return total

    def _way(self, card: Template, branch: int | None, scene: Scene) -> Worth:
        """Playing a card, with its Energy paid."""
        worth = self.effect(card.variants[branch or 0].effect, scene, played=True)
        return worth._replace(energy=worth.energy - card.cost.total)

    def _hooks(self, hazard: Template, scene: Scene) -> dict[str, Worth]:
        return {hook: self.effect(effect, scene) for hook, effect in hazard.hooks.items()}

    def effect(self, step: Step, scene: Scene, played: bool = False) -> Worth:
        """A kind of effect that is not known here is worth nothing; the planner still sees what it does."""
        match step:
            case flow.Sequence():
                return Worth(*map(sum, zip(*(self.effect(part, scene, played) for part in step.steps), strict=True)))
            case flow.Modal():
                return max((self.effect(part, scene, played) for part in step.branches), key=lambda w: w.total)
            case flow.KeywordGate():
                if dict(scene.marks).get(step.keyword, 0) < step.min:
                    return Worth()
                return Worth(rest=-CHARGE) if scene.guarded else self.effect(step.then, scene, played)
            case flow.ProgressGate():
                return Worth(rest=self.effect(step.then, scene, played).total / 2)
            case vitals.Damage():
                return Worth(hp=-step.amount)
            case vitals.DamageScaled():
                return Worth(hp=-step.base - step.amount * dict(scene.marks).get(step.per.keyword, 0))
            case vitals.Heal():
                return Worth(hp=step.amount)
            case vitals.GainEnergy():
                return Worth(energy=step.amount)
            case hand.Draw():
                return Worth(cards=step.player, rest=-step.world * CARD)
            case hand.DiscardThenDraw() if played:
                return Worth(cards=step.player - 0.85)
        return Worth(rest=self._lasting(step, scene))

    def _lasting(self, step: Step, scene: Scene) -> float:
        templates, ruleset = self.world.templates, self.world.ruleset
        match step:
            case vitals.SurviveWorld():
                return WIN
            case rewards.GainCard() | rewards.TakeBoon() if step.template not in ruleset.withheld:
                return self.owning(templates[step.template], scene.turns_left)
            case rewards.OfferBoon():
                pool = [templates[name] for name in ruleset.pools[step.set_id] if name not in ruleset.withheld]
                best = sorted((max(0, self.owning(card, scene.turns_left)) for card in pool), reverse=True)
                likely = best[: max(1, len(best) - step.offered_count + 1)]
                return sum(likely) / max(1, len(likely)) * step.choose_count
            case decks.AddCard() | decks.AddPlayerCardToTop() | decks.AddWorldCardToDeck():
                return self._adding(templates[step.template], scene)
            case decks.AddThreatToWorldDeck():
                return self._adding(templates[ruleset.threat], scene)
            case decks.ExileTopWorldCards():
                return step.amount * NEW_HAZARD
            case hand.ForceDestroy():
                return -step.amount * LOST_CARD
            case hand.DestroyChosen():
                return -self.owning(step.card.template, scene.turns_left) - CARD
            case hand.DestroyCardInHand():
                return -step.min * CARD
            case hand.DiscardThenDraw():
                return -step.player * CARD / 3
            case hand.Brace() | keywords.GainKeywordGuard():
                return step.amount * CHARGE
            case keywords.ApplyKeyword():
                return -MARK * (step.value if step.keyword in self.world.taxes else 1)
            case keywords.RemoveKeyword():
                marked = dict(scene.marks).get(step.keyword, 0)
                return MARK * min(marked, marked if step.amount is None else step.amount)
        return 0

    def _adding(self, card: Template, scene: Scene) -> float:
        if card in self.ways_out:
            return WAY_OUT
        if card.is_hazard:
            return -NEW_HAZARD * card.cost.total
        # Such cards can come without limit, and income soon stops covering those that cost Energy.
        return self.owning(card, max(scene.turns_left, 1 / PLAYS_PER_TURN)) - card.cost.total * ENERGY


def _effects(template: Template) -> list[Effect]:
    return [*template.hooks.values(), *(way.effect for way in template.variants)]


@lru_cache(maxsize=16)
def appraiser(world: World) -> Appraiser:
    return Appraiser(world)
