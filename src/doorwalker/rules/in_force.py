"""Finding the standing rules that are in force, and what they make of the constants and of the cards in hand."""

from collections.abc import Iterable
from functools import lru_cache

from doorwalker.rules import rng
from doorwalker.rules.faults import runaway
from doorwalker.rules.fields import split_keyword
from doorwalker.rules.keywords import bearers, value_on
from doorwalker.rules.language.selectors import spelled_out
from doorwalker.rules.language.standing import Adjust, AnyRule, Patch, Topic
from doorwalker.rules.modifiers import adjusted, fits_print
from doorwalker.rules.reading import Reading
from doorwalker.rules.ruleset import Constants
from doorwalker.rules.state import Cause, State, find
from doorwalker.rules.template import Card, Template
from doorwalker.rules.world import RuleInForce, World, with_rules

MAX_LASTING_RULES = 200


def in_force(state: State, topic: Topic) -> tuple[RuleInForce, ...]:
    """The world's and the act's, then those that were left behind, then those of cards and keywords in hand."""
    world = state.world
    found = world.standing[state.act].get(topic, ())
    if topic in state.lasting:
        found += state.lasting[topic]
    if topic in world.carried_topics:
        hand = state.hazards + state.cards
        for card in hand if topic in world.card_topics else ():
            if topic in card.template.rules:
                found += tuple([RuleInForce(rule, card) for rule in card.template.rules[topic]])
        for keyword, rules in world.keyword_rules.items():
            if topic in rules and (ids := bearers(state, keyword)):
                found += tuple([RuleInForce(rule, card) for card in hand if card.id in ids for rule in rules[topic]])
    return found


def rule_key(rules: tuple[RuleInForce, ...], place: int) -> str:
    """Tells one rule from the rest, whichever come and go, by its owner and its place there. Saves hold these."""
    owner = rules[place].source
    return f"{owner.name}/{owner.id}/{sum(each.source == owner for each in rules[:place])}"


def add_lasting(state: State, rules: Iterable[AnyRule], source: Card, target: int | None, until: str) -> None:
    state.lasting = with_rules(state.lasting, (RuleInForce(rule, source, target, until) for rule in rules))
    if sum(map(len, state.lasting.values())) > MAX_LASTING_RULES:
        raise runaway(source, f"more than {MAX_LASTING_RULES} lasting rules")


def expire(state: State, *ends: str) -> None:
    """Drop the rules that last until one of `ends`."""
    for rules in state.lasting.values():
        for rule in rules:
            if rule.until in ends:
                kept = (each for topic in state.lasting.values() for each in topic if each.until not in ends)
                state.lasting = with_rules({}, kept)
                return


def constants_now(state: State, only: frozenset[str] | None = None) -> Constants:
    """Given `only`, just those constants are sure to be right: conditions that bear on no other are not read."""
    world = state.world
    if not world.has_rules or not (rules := in_force(state, "constants")):
        return world.constants
    changes: list[tuple[str, int]] = []
    for each in rules:
        rule = each.rule
        assert isinstance(rule, Adjust)
        is_wanted = not (only and only.isdisjoint(rule.constants))
        if is_wanted and (not rule.when or Reading(state, Cause(each.source, target=each.target)).holds(rule.when)):
            changes += rule.constants.items()
    return _adjusted(world, *changes) if changes else world.constants


@lru_cache(maxsize=256)
def _adjusted(world: World, *changes: tuple[str, int]) -> Constants:
    return adjusted(world.constants, ({name: amount} for name, amount in changes))


def may_be_patched(state: State, card: Card) -> bool:
    """A quick test, which is false for most cards."""
    return "cards" in state.lasting or bool(_candidate_patches(state, card))


def _candidate_patches(state: State, card: Card) -> tuple[RuleInForce, ...]:
    """Those in force that fit what is printed on the card."""
    world, template = state.world, card.template
    by_template = world.fitting_patches[state.act]
    if type(template) is Template:
        found = by_template.get(template, ())
        if not (state.face_down or template in world.reached_by_others):
            if "cards" in state.lasting:
                found += _fitting_print(state, card, state.lasting["cards"])
            return found + _own_patches(state, card) if template.rules or world.patching_keywords else found
    else:
        found = rng.ask(state.chance_rng, card, lambda candidate: by_template.get(candidate.template, ()))
    others = in_force(state, "cards")[len(world.standing[state.act].get("cards", ())) :]
    return found + _fitting_print(state, card, others)


def _own_patches(state: State, card: Card) -> tuple[RuleInForce, ...]:
    """Those of the card and of its keywords that fit it. They hold only while it is in hand."""
    rules = card.template.rules.get("cards", ())
    for keyword, patches in state.world.patching_keywords.items():
        if value_on(state, card, keyword):
            rules += patches
    held = rules and find(state.hazards if card.template.is_hazard else state.cards, card.id)
    return _fitting_print(state, card, [RuleInForce(rule, held) for rule in rules]) if held else ()


def _fitting_print(state: State, card: Card, rules: Iterable[RuleInForce]) -> tuple[RuleInForce, ...]:
    world = state.world
    fitting: tuple[RuleInForce, ...] = ()
    for each in rules:
        assert isinstance(each.rule, Patch)
        cards = each.rule.cards
        if each.source.id == card.id if cards == "this" else fits_print(spelled_out(cards), card.template, world.pools):
            fitting += (each,)
    return fitting


def patches_on(state: State, card: Card, rules: tuple[RuleInForce, ...] | None = None) -> list[tuple[Patch, Reading]]:
    """Each patch that holds for this card, with the reading in which the card is `it`."""
    found: list[tuple[Patch, Reading]] = []
    for each in _candidate_patches(state, card) if rules is None else _fitting_print(state, card, rules):
        patch = each.rule
        assert isinstance(patch, Patch)
        cards = spelled_out(patch.cards)
        reading = Reading(state, Cause(each.source, target=each.target))
        if cards.pick == "all":
            is_meant = reading.passes(cards, card)
        else:
            is_meant = any(picked.id == card.id for picked in reading.select(cards))
        if is_meant:
            reading.cause = Cause(each.source, target=each.target, it=card)
            if not patch.when or reading.holds(patch.when):
                found.append((patch, reading))
    return found


def grant_keywords(state: State) -> None:
    """Work out again the keywords that patches give. They are read as if none were given, so none feeds itself."""
    state.granted = {}
    rules = tuple(each for each in in_force(state, "cards") if isinstance(each.rule, Patch) and each.rule.keywords)
    granted: dict[int, dict[str, int]] = {}
    for card in state.hand if rules else ():
        for patch, _ in patches_on(state, card, rules):
            for keyword, value in map(split_keyword, patch.keywords):
                held = granted.setdefault(card.id, {})
                held[keyword] = held.get(keyword, 0) + value
    state.granted = granted
