"""Sensible play, one turn at a time: which hazards to clear, discard or hold, and which other cards to play."""

from typing import NamedTuple

from doorwalker.rules.actions import END_TURN, Action, Choose, Discard, Play, legal_actions
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.engine import step
from doorwalker.rules.state import Choice, State, find
from doorwalker.rules.template import Card, Variant
from doorwalker.sim.bots.covers import Cover, covers, play, sorted_hand, tags
from doorwalker.sim.bots.worth import CARD, ENERGY, NOTHING, WIN, Appraiser, Scene, Worth, appraiser, health

HELD = 1.1  # the hand slot that a held hazard takes
OWED = 0.37  # for each point of a held hazard's cost, which is still to pay
MOST_HAZARDS = 6
LONGEST_TURN = 100  # in actions; only cards that feed each other without end reach it


Removal = tuple[Card, Cover | None]


class Plan(NamedTuple):
    """`removals` pairs each hazard that goes with its cover, or with None to discard it."""

    value: float
    removals: tuple[Removal, ...]
    slots: int
    energy_left: int


def banked(state: State, energy: float) -> float:
    """Energy that next turn's income would push over the limit is worth little."""
    constants = state.world.constants
    return ENERGY * min(energy, constants.max_energy - constants.energy_per_turn + 0.2)


def best_plan(prices: Appraiser, state: State, scene: Scene) -> Plan:
    """The best fate for every hazard in hand, with the cards in hand."""
    constants, hand = state.world.constants, tuple([card.template for card in sorted_hand(state)])
    costs = [(hazard, effective_cost(state, hazard)) for hazard in state.hazards[-MOST_HAZARDS:]]
    if state.applied:
        # Those that tax others go first, so that the others are cheaper by their turn.
        taxing = {
            cause for hazard, cost in costs for line in cost.lines for cause in line.caused_by if cause != hazard.id
        }
        costs.sort(key=lambda pair: pair[0].id not in taxing)
    rows = [(hazard, cost, prices.hooks(hazard.template, scene), tags(state, hazard)) for hazard, cost in costs]
    dealt, most_hp, last = min(state.progress_dealt_this_turn, 9), constants.max_hp, len(rows)
    best = Plan(-2 * WIN, (), 0, 0)

    def settle(at: int, slots: int, energy: int, due: int, hp: float, value: float, gone: tuple[Removal, ...]) -> None:
        nonlocal best
        if at == last:
            if due and constants.first_discard_discount and not state.discards_this_turn:
                due = max(0, due - constants.first_discard_discount)
            left = energy - due
            value += health(min(hp, most_hp) + left) if left < 0 else health(min(hp, most_hp)) + banked(state, left)
            if value > best.value:
                best = Plan(value, gone, slots, left)
            return
        hazard, cost, hooks, against = rows[at]
        total = cost.total
        if gone and cost.lines:
            ids = {other.id for other, _ in gone}
            total -= sum(
                line.amount * len(ids.intersection(line.caused_by)) // len(line.caused_by)
                for line in cost.lines
                if line.caused_by
            )
        if options := covers(prices, hand, against, max(1, total - state.progress.get(hazard.id, 0)), dealt):
            won = hooks.get("onCleared", NOTHING)
            gain = value + won.total - won.hp
            partial = min(0.0, hooks["onPartialClear"].total) if "onPartialClear" in hooks else 0
            for cover in options:
                if not cover.slots & slots and cover.energy <= energy and state.hp + cover.hp > 0:
                    worth = gain + cover.rest + partial * (len(cover.plays) - 1)
                    after = (*gone, (hazard, cover))
                    settle(
                        at + 1, slots | cover.slots, energy - cover.energy, due, hp + cover.hp + won.hp, worth, after
                    )
                    if at + 1 == last and not cover.energy and not cover.hp and not partial:
                        break  # they are sorted, and no later hazard needs the cards
        if hazard.template.discardable:
            toll = hooks.get("onDiscarded", NOTHING)
            price = -(-total // constants.discard_divisor) + constants.discard_surcharge
            settle(
                at + 1, slots, energy, due + price, hp + toll.hp, value + toll.total - toll.hp, (*gone, (hazard, None))
            )
        held = hooks.get("onEndOfTurn", NOTHING)
        burden = HELD + OWED * total
        if "onCleared" in hooks:
            burden -= min(max(0.0, hooks["onCleared"].total) / 2, burden - 0.1)
        settle(at + 1, slots, energy, due, hp + held.hp, value + held.total - held.hp - burden, gone)

    settle(0, 0, state.energy, 0, state.hp, 0, ())
    return best


def worth_now(state: State, worth: Worth) -> float:
    """HP and Energy count only as far as there is room for them."""
    hp = min(state.hp + worth.hp, state.world.constants.max_hp)
    energy = min(worth.energy, state.world.constants.max_energy - state.energy)
    return health(hp) - health(state.hp) + energy * ENERGY + worth.cards * CARD + worth.rest


def _answer(prices: Appraiser, state: State, choice: Choice, scene: Scene) -> Choose:
    worths = [worth_now(state, prices.effect(option, scene)) for option in choice.options]
    best = max(worths)
    return Choose(None if choice.may_decline and best <= 0 else worths.index(best))


def _outcome(prices: Appraiser, state: State, action: Play) -> float:
    after = state.clone()
    step(after, action)
    if after.status != "playing":
        return 2 * WIN if after.status == "won" else -2 * WIN
    scene = prices.scene(after)
    cleared = (hazard for hazard in state.hazards if hazard not in after.hazards)
    spoils = sum(prices.hooks(hazard.template, scene).get("onCleared", NOTHING).rest for hazard in cleared)
    return spoils + best_plan(prices, after, scene).value


def _tool_worth(prices: Appraiser, state: State, scene: Scene, plan: Plan, card: Card, way: Variant) -> float:
    """What playing a card that takes no target would add to the plan."""
    worth = prices.way(card.template, way.branch, scene)
    if worth.cards > 0:
        unmet = len(state.hazards) > sum(cover is not None and not cover.energy for _, cover in plan.removals)
        wanted = 2.0 if any(hazard.template in prices.ways_out for hazard in state.hazards) else 1.0
        drawable = len(state.player_draw) + len(state.player_discard)
        worth = worth._replace(cards=min(worth.cards, drawable) * wanted if unmet and plan.value < WIN / 2 else 0)
    elif state.hazards and (way.gives_progress or (scene.marks and prices.strips(card.template))):
        action = play(prices, state, card, way, None, plan.slots)
        return _outcome(prices, state, action) - plan.value + worth.rest / 2 if action else 0
    return worth_now(state, worth)


def _best_tool(prices: Appraiser, state: State, scene: Scene, plan: Plan) -> Play | None:
    most, tool = 0.0, None
    for card in state.cards:
        for way in card.template.variants:
            if not way.needs_target and card.template.cost.total <= state.energy:
                worth = _tool_worth(prices, state, scene, plan, card, way)
                if worth > most and (action := play(prices, state, card, way, None, plan.slots)):
                    most, tool = worth, action
    return tool


def _in_order(prices: Appraiser, state: State, scene: Scene, plan: Plan) -> tuple[Removal, ...]:
    """A win comes first. Discards go last, as they take whatever Energy is left, unless they lift a tax."""
    if plan.value > WIN / 2 and plan.removals:
        return (max(plan.removals, key=lambda it: prices.hooks(it[0].template, scene).get("onCleared", NOTHING).rest),)
    if state.applied and plan.energy_left >= 0:
        return plan.removals
    return tuple(sorted(plan.removals, key=lambda removal: removal[1] is None))


def _head_start(prices: Appraiser, state: State) -> list[Action]:
    """Where Progress is kept between turns, a spare card that costs nothing goes into a hazard that will be held."""
    kept = state.world.constants.progress_kept
    for hazard in state.hazards if kept else ():
        if state.progress.get(hazard.id, 0) < kept and "onPartialClear" not in hazard.template.hooks:
            for card in state.cards:
                way = card.template.variants[0]
                free = not card.template.exhaust and not way.picks and prices.typical(card.template, way).total >= 0
                if way.needs_target and free and not card.template.cost.total:
                    return [Play(card.id, hazard.id, way.branch)]
    return []


def next_move(state: State) -> list[Action]:
    """A few actions that belong together. The first is legal; the others are while nothing unforeseen happens."""
    prices = appraiser(state.world)
    scene = prices.scene(state)
    if state.choice:
        return [_answer(prices, state, state.choice, scene)]
    plan = best_plan(prices, state, scene) if state.hazards else Plan(0, (), 0, 0)
    if plan.value < WIN / 2 and (tool := _best_tool(prices, state, scene, plan)):
        return [tool]
    move: list[Action | None] = []
    hand = sorted_hand(state)
    for hazard, cover in _in_order(prices, state, scene, plan):
        if cover:
            move += [play(prices, state, hand[slot], way, hazard.id, plan.slots) for slot, way in cover.plays]
        elif move:
            break  # a price is paid only once it is known
        else:
            move.append(Discard(hazard.id))
    return [action for action in move if action] or _head_start(prices, state) or [END_TURN]


def still_legal(state: State, action: Action) -> bool:
    """Whether an action that was planned earlier in this turn can be taken now."""
    if state.status != "playing" or (state.choice is None) == isinstance(action, Choose):
        return False
    if isinstance(action, Choose):
        return action in legal_actions(state)
    if isinstance(action, Discard):
        return find(state.hazards, action.card) is not None
    if not isinstance(action, Play):
        return True
    card = find(state.cards, action.card)
    return (
        card is not None
        and card.template.cost.total <= state.energy
        and (action.target is None or find(state.hazards, action.target) is not None)
        and all(find(state.cards, picked) for picked in action.cards)
    )


def make_move(state: State, move: list[Action]) -> list[Action]:
    """Take the move's actions in place, as far as they stay legal. Returns those taken."""
    for taken, action in enumerate(move):
        if taken and not still_legal(state, action):
            return move[:taken]
        step(state, action)
    return move


def answer_sensibly(state: State) -> None:
    for _ in range(LONGEST_TURN):
        if not state.choice or state.status != "playing":
            return
        make_move(state, next_move(state))


def finish_turn(state: State) -> list[Action]:
    """Play sensibly, in place, until the run is over or only ending the turn is left. Returns the actions taken."""
    taken: list[Action] = []
    while state.status == "playing" and len(taken) < LONGEST_TURN and (move := next_move(state))[0] is not END_TURN:
        taken += make_move(state, move)
    return taken
