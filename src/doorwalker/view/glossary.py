"""The game's own words, explained with the numbers of the world in play."""

from doorwalker.rules.cards import Keyword, Meter
from doorwalker.rules.language.standing import describe_rules
from doorwalker.rules.ruleset import WORLD_AS_OWNER
from doorwalker.rules.text import count, more_or_less, plain, sentence
from doorwalker.rules.world import World
from doorwalker.view.shape import Shown

FRACTIONS = {1: "all", 2: "half", 3: "a third", 4: "a quarter"}
TAX_WORDING = {
    "ClearCostPerSelfKeyword": "This hazard costs {} for each point of it.",
    "ClearCostPerOtherKeyword": "All other hazards cost {} for each point of it.",
    "ClearCostPerKeywordCount": "Every hazard costs {} for each card in hand that bears it.",
}


class Entry(Shown, frozen=True):
    title: str
    text: str


class KeywordEntry(Entry, frozen=True):
    icon: str
    color: str
    persistent: bool
    adds_up: bool = False


def keyword_entry(name: str, keyword: Keyword, is_applied: bool) -> KeywordEntry:
    tax = keyword.cost_modifier
    lasts = "It never fades." if keyword.persistent else "Unless it is printed on the card, it fades by 1 each turn."
    if keyword.stacking == "add":
        lasts = f"It adds up. {lasts}"
    elif tax and tax.kind != "ClearCostPerKeywordCount":
        lasts = f"Gained again, only the higher value stays. {lasts}"
    rules = map(plain, describe_rules(keyword.rules))
    parts = (
        TAX_WORDING[tax.kind].format(more_or_less(tax.cost_per)) if tax else "",
        *rules,
        keyword.help,
        lasts if is_applied else "",
    )
    words = " ".join(filter(None, parts))
    return KeywordEntry(name, words, keyword.icon, keyword.color, keyword.persistent, keyword.stacking == "add")


def meter_entry(name: str, meter: Meter) -> KeywordEntry:
    drift = f"It {'rises' if meter.per_turn > 0 else 'falls'} by {abs(meter.per_turn)} each turn." * bool(
        meter.per_turn
    )
    goals = (
        plain(sentence([f"at {', '.join(map(str, each.at))}: ", *each.do.describe(False)])) for each in meter.milestones
    )
    limit = f"{name} is at most {meter.max}." * (meter.max != Meter().max)
    return KeywordEntry(name, " ".join(filter(None, (meter.help, drift, limit, *goals))), meter.icon, meter.color, True)


def terms(world: World) -> dict[str, Entry]:
    """Keyed by a `Term`'s kind, or by a hook's name."""
    rules, ruleset = world.constants, world.ruleset
    kept = f"drops to at most {rules.progress_kept}" if rules.progress_kept else "is lost"
    own_threats = "".join(f"in Act {n} it is {act.threat}; " for n, act in enumerate(ruleset.acts, 1) if act.threat)
    entries = {
        "progress": (
            "Progress",
            f"A hazard is cleared the moment its Progress meets its cost; at a cost of 0 it still needs 1. "
            f"Progress {kept} when the turn ends.",
        ),
        "created": ("Created", "An effect made this hazard in play, and some rules leave such hazards out."),
        "cost": ("Cost", "The Progress that clears this hazard. The big number is always what you pay."),
        "energy": (
            "Energy",
            f"Pays for cards and discards. You gain {rules.energy_per_turn} a turn, and bank up to {rules.max_energy}.",
        ),
        "hp": ("HP", f"At 0 the run is lost. You cannot heal above {rules.max_hp}."),
        "damage": ("Damage", "Costs you that much HP. Nothing blocks it, not even Brace."),
        "brace": ("Brace", "Each Brace saves one card from being destroyed at random. It lasts until used."),
        "guard": ("Guard", "Each Guard stops one “If … cards have” effect that would happen. It lasts until used."),
        "gate": (
            "If…",
            "This happens only if enough cards in hand bear the keyword. A Guard is spent to stop it.",
        ),
        "first": ("The first hazard", "The hazard in hand that came into the run earliest. It is marked “1st”."),
        "deck": ("World deck", "The hazards still to come in this act. When it runs out, the next act begins."),
        "board": ("The board", "The cards that you know will come next, in order, from the world deck and from yours."),
        "threat": (
            "The threat",
            f"The world's signature hazard{': ' + own_threats + 'otherwise' if own_threats else ','} {ruleset.threat}. "
            + "Once every act is spent, the world deals one each turn." * bool(rules.endless_threat),
        ),
        "habit": ("Habit", "Once played, it leaves your deck and its rule lasts for the run."),
        "upgrade": ("Upgrade", "That copy of the card becomes its better self, marked +, for good."),
        "spill": ("Spills", "Progress that the hazard does not need goes on to the dearest one left, and so on."),
        "keepsakes": ("Keepsake", "A lasting rule of your own. It needs no card and takes no slot."),
        "standing": ("While held", "In force for as long as this card is in your hand."),
        "exhaust": ("Exhaust", "Once played, this card is gone for the rest of this world."),
        "destroy": ("Destroy", "The card is gone for the rest of this world."),
        "exile": ("Exile", f"The hazard is never dealt. {ruleset.closer} and the {ruleset.door} cannot be exiled."),
        "redraw": ("Redraw", "Discard the card and draw another. After you end the turn, this hits your next hand."),
        "strip": ("Strip", "Removes an applied keyword: from the target first, then the earliest cards."),
        "discard": ("Discarding", _discard_rule(world)),
        "collapse": ("Collapse", _collapse_rule(world)),
        "onDraw": ("Drawn", "Happens as this hazard is dealt."),
        "onEndOfTurn": ("End of turn", "Happens each time you end the turn with this hazard in hand."),
        "onPartialClear": (
            "Partial hit",
            "Happens after each card that gives this hazard Progress and does not clear it.",
        ),
        "onCleared": ("Cleared", "Happens when you clear this hazard with Progress. Discarding it does not count."),
        "onDiscarded": ("Discarded", "Happens if you pay to discard this hazard."),
        "persistent": ("With…", "A persistent rule, in force for as long as this hazard bears the keyword."),
    }
    if world.hiding:
        entries["faceDown"] = (
            "Face down",
            "You cannot see it or aim at it. It still acts, after the other hazards, and Progress that needs no aim "
            "still hits it. Its cost is hidden, and other rules take it as 0. It turns up as it leaves your hand.",
        )
    if ruleset.shadows:
        entries["elite"] = (
            "Elite",
            "Harder than other hazards. Clearing it wins a lasting prize; discarding it does not.",
        )
        entries["shadow"] = ("The Shadow", next((each.text for each in own_rules(world)), ""))
    return {key: Entry(*entry) for key, entry in entries.items()}


def _discard_rule(world: World) -> str:
    rules = world.constants
    share = FRACTIONS.get(rules.discard_divisor, f"1/{rules.discard_divisor}")
    surcharge = f", plus {rules.discard_surcharge}" if rules.discard_surcharge else ""
    return (
        f"You can leave a hazard behind for {share} of its cost, rounded up{surcharge}. "
        "You pay in Energy, and in HP for any Energy that you lack."
    )


def _collapse_rule(world: World) -> str:
    return f"From turn {world.constants.collapse_turn} the world collapses: 1 damage that turn, 2 the next, and so on."


def base_rules(world: World) -> list[Entry]:
    """The rules page of Help."""
    rules, ruleset = world.constants, world.ruleset
    return [
        Entry(
            "The goal",
            f"Get through the acts to {ruleset.closer}. Clear or discard him to bring out the {ruleset.door}, "
            f"then clear the {ruleset.door} to win.",
        ),
        Entry(
            "Your hand",
            f"You have {count(rules.hand_size, 'slot')}, and hazards share them. Each one left standing is one card "
            "fewer to act with. If you cannot draw a card of your own at the start of a turn, you are overwhelmed.",
        ),
        Entry("Clearing", terms(world)["progress"].text + " So finish what you start."),
        Entry("Discarding", _discard_rule(world) + " A discarded hazard gives no reward."),
        Entry(
            "Each turn",
            f"Hazards that you hold act, and your own cards are discarded. You gain {rules.energy_per_turn} Energy. "
            f"The world deals {count(rules.calm_hazard_draws, 'hazard')} if you hold at most "
            f"{rules.calm_hazard_count}, otherwise {rules.busy_hazard_draws}. Then you draw to fill your slots. "
            f"Other draws may take your hand to {rules.hand_limit} cards, and no further.",
        ),
        Entry("Time", _collapse_rule(world)),
        *own_rules(world),
    ]


def own_rules(world: World) -> list[Entry]:
    sentences: dict[str, list[str]] = {}
    acts = [owned for rules in world.ruleset.rules_by_act() for owned in rules]
    for owner, rule in (*((WORLD_AS_OWNER, rule) for rule in world.ruleset.rules), *acts):
        sentences.setdefault(rule.name or owner, []).extend(map(plain, describe_rules((rule,))))
    return [Entry(name, " ".join(dict.fromkeys(lines))) for name, lines in sentences.items()]
