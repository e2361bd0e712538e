"""Each feat is earned by the play that it describes, and not by play that falls just short."""

import pytest
from msgspec.structs import replace

from doorwalker.game.feats import feats_of, load_feats
from doorwalker.game.past import Snapshot
from doorwalker.rules.actions import Activate
from doorwalker.rules.engine import apply, open_run
from doorwalker.rules.event_data import event_fields
from doorwalker.rules.journey import Loadout
from doorwalker.rules.world import World
from doorwalker.sim.bots import BOTS
from doorwalker.view.log import beats
from tests.support import WORLD_IDS, Table, built_in, card, damage, effect, gate, hazard, ruleset_with, strip

LOADOUT = Loadout(0, ())
TOOLS = {
    "Exit": hazard(1, onCleared=effect("SurviveWorld")),
    "Thorn": hazard(0, onDiscarded=damage(1)),
    "Moth": hazard(0),
    "Thief": hazard(50, onEndOfTurn=effect("ForceDestroy", amount=3)),
    "Sentry": hazard(50, onEndOfTurn=gate("Alarm", 1, effect("None"))),
    "Broom": card(effect("DealProgressAll", base=1)),
    "Key": card(strip("Lockdown")),
    "Pick": card(strip("Lockdown", amount=1)),
    "Hum": card(strip("Alarm", amount=1)),
}


def told(state, events):
    return Snapshot(LOADOUT, state, beats(events))


class Leg(Table):
    """A table that keeps its snapshots."""

    def __init__(self, *hand, **options):
        super().__init__(*hand, **TOOLS, **options)
        self.snapshots = [Snapshot(LOADOUT, self.state, [])]

    def take(self, action):
        seen = len(self.playback.events)
        super().take(action)
        self.snapshots.append(Snapshot(LOADOUT, self.state, beats(self.playback.events[seen:])))
        return self

    def leave(self):
        return self.play("Sledge", "Exit")

    def in_leg(self, number):
        self.snapshots = [replace(snapshot, loadout=Loadout(number, ())) for snapshot in self.snapshots]
        return self


def derelict(*hand, **options):
    return Leg(*hand, world="new-derelict", **options)


def eden(*hand, **options):
    return Leg(*hand, world="eden-prime", **options)


def answers(*hand, **options):
    return Leg(*hand, world="answers", deck=("Sledge",) * 30, **options)


def station(*hand):
    """At the start of a turn, so that the board is up, with two parts of the Shadow counted."""
    sturdy = replace(built_in("transit-authority").ruleset.constants, max_hp=40)  # however hard the Shadow hits
    leg = Leg(*hand, world="transit-authority", deck=("Sledge",) * 30, constants=sturdy)
    leg.state.meters = leg.state.meters | {"Shadow": 2}
    leg.state.act = 0
    return leg.end_turn()


def ferry(*hand):
    return Leg(*hand, world="last-ferry").with_meters(Light=0)


def market(*hand):
    return Leg(*hand, world="midsummer-market").with_meters(Heat=2)


def vault(*hand):
    return Leg(*hand, world="seed-vault")


def putting_off(times):
    leg = Leg("Exit", "Sledge", *["Moth", "Not Now"] * times, world="questions")
    for _ in range(times):
        leg.play("Not Now", "Moth")
    return leg


def beginning(*hand):
    return Leg(*hand, world="the-beginning", Flood=card(effect("DealProgressAll", base=9)))


def braced(charges):
    return Leg("Thief", "Prop", Prop=card(effect("Brace", amount=charges))).play("Prop").end_turn()


def guarded(charges):
    still = card(effect("GainKeywordGuard", amount=charges))
    return eden("Sentry+Alarm", "Sentry", "Still", Still=still).play("Still").end_turn()


def through_two_acts(*hand):
    leg = eden(*hand, hazards=(), rules=(), acts=[{"cards": [{"templateId": "Moth", "count": 1}]}] * 3)
    leg.state.act = 0
    return leg.end_turn(2)


def held_up(keyword):
    return answers(f"Pebble{keyword}", "Rock", "Jab", "Sledge", Jab=card(effect("DealProgress", base=3)))


def drop(opener):
    return derelict("Hatch+Lockdown", "Rock+Lockdown", "Tap", "Tap", opener).play("Tap", "Hatch").play("Tap", "Hatch")


def declining(leg):
    while leg.state.choice:
        leg.choose(None)
    return leg


def tools_of(family):
    ruleset = built_in("new-derelict").ruleset
    return [name for name in ruleset.pools["Tool"] if ruleset.card_templates[name].family == family]


def gaining(*names):
    gifts = {f"Gift {at}": card(effect("GainCard", template=name)) for at, name in enumerate(names)}
    leg = derelict("Exit", "Sledge", *gifts, **gifts)
    for gift in gifts:
        declining(leg.play(gift))
    return leg


def four_of(family, other):
    *three, fourth = tools_of(family)[:4]
    return [gaining(*three, fourth).leave(), gaining(*three, fourth), gaining(*three, tools_of(other)[0]).leave()]


def with_keepsakes(number):
    """None of them does anything, so that taking one asks nothing more."""
    keepsakes = {name: {"name": name} for name in "abcde"}
    leg = Leg("Exit", "Sledge", *["Find"] * number, Find=card(effect("OfferKeepsake")), keepsakes=keepsakes)
    for _ in range(number):
        leg.play("Find").choose(0)
    return leg


def finale(spared):
    """From the deal of a world on the road that is only its finale, leaving so many parts of the Shadow."""
    leg, sturdy = Leg(), [{"name": "Sturdy", "constants": {"maxHp": 900}}]
    acts = [{"cards": [{"templateId": "The Walker", "count": 1}]}]
    ruleset = ruleset_with(built_in("new-derelict").ruleset, deck=["Sledge"] * 12, acts=acts, modifiers=sturdy)
    leg.playback.state, events = open_run(World(ruleset), "0")
    leg.snapshots = [told(leg.state, events)]
    while declining(leg).state.status == "playing":
        left = leg.state.meters["Shadow"]
        avoided = [ruleset.door] if left > spared else ruleset.pools["Shadow"]
        targets = [name for name in leg.hazards if name not in avoided]
        if "Summon Door" in leg.cards:
            leg.play("Summon Door")
        elif targets and "Sledge" in leg.cards:
            leg.play("Sledge", targets[0])
        else:
            leg.end_turn()
    assert (leg.state.status, leg.state.meters["Shadow"]) == ("won", spared)
    return leg


SEALED, ALARMED = "Rock+Lockdown", "Rock+Alarm:5"
# For each feat: play that earns it, then the near misses.
PLAYS = {
    "clean-sweep": lambda: [
        Leg("Pebble", "Pebble", "Pebble", "Broom").play("Broom"),
        Leg("Pebble", "Pebble", "Pebble", "Tap", "Broom").play("Tap", "Pebble").play("Broom"),
    ],
    "face-to-face": lambda: [
        eden("The Walker", "Sledge").play("Sledge", "The Walker"),
        eden("The Walker", "Rock", "Sledge").play("Sledge", "Rock").discard("The Walker"),
    ],
    "nothing-left-behind": lambda: [
        Leg("Exit", "Moth", "Sledge").discard("Moth").leave(),
        Leg("Exit", "Moth", "Moth", "Sledge").discard("Moth").discard("Moth").leave(),
    ],
    "not-a-scratch": lambda: [
        Leg("Exit", "Thorn", "Sledge").leave(),
        Leg("Exit", "Thorn", "Sledge").discard("Thorn").leave(),
        Leg("Exit", "Rock", "Sledge", energy=0).discard("Rock").leave(),
    ],
    "held-fast": lambda: [braced(3), braced(2)],
    "under-seal": lambda: [
        derelict("Exit", SEALED, SEALED, SEALED, "Sledge").leave(),
        derelict("Exit", SEALED, SEALED, SEALED, "Sledge", "Pick").play("Pick").leave(),
        eden("Exit", SEALED, SEALED, SEALED, "Sledge").leave(),
    ],
    "all-doors-open": lambda: [
        derelict(SEALED, SEALED, SEALED, "Key").play("Key"),
        derelict(SEALED, SEALED, SEALED, "Key", "Pick").play("Pick").play("Key"),
    ],
    "pressure-drop": lambda: [drop("Key").play("Key"), drop("Sledge").play("Sledge", "Rock")],
    "soft-footed": lambda: [through_two_acts("Sentry"), through_two_acts("Sentry+Alarm")],
    "stand-still": lambda: [guarded(2), guarded(1)],
    "the-valley-settles": lambda: [
        eden(ALARMED, ALARMED, "Hum", "Hum").play("Hum").play("Hum"),
        eden(ALARMED, ALARMED, "Hum", deck=("Hum",) * 9).play("Hum").end_turn().play("Hum"),
    ],
    "first-things-first": lambda: [
        held_up("+Bargaining").play("Jab", "Rock").play("Sledge", "Pebble"),
        held_up("").play("Jab", "Rock").play("Sledge", "Pebble"),
        answers("Moth+Bargaining", "Moth", "Broom").play("Broom"),
    ],
    "read-to-the-end": lambda: [
        answers("Exit", "Destiny", "Sledge", "Sledge").play("Sledge", "Destiny").leave(),
        answers("Exit", "Destiny", "Sledge").play("Sledge", "Destiny"),
        answers("Exit", "Destiny", "Sledge").leave(),
    ],
    "owing-nothing": lambda: [
        answers("Exit", "Rock+Bargaining", "Moth", "Sledge").play("Sledge", "Rock").discard("Moth").end_turn().leave(),
        answers("Exit", "Rock+Bargaining").end_turn().leave(),
        answers("Exit", "Rock+Bargaining", "Moth", "Sledge").discard("Moth").leave(),
    ],
    "running-to-time": lambda: [
        station("Exit", "Lost Property").take(Activate(0)).end_turn().leave(),
        station("Exit").end_turn().leave(),
    ],
    "across-the-platform": lambda: [
        station("Final Call", "Final Call", "Idle").play("Sledge", "Final Call").play("Sledge", "Final Call"),
        station("Final Call", "Final Call", "Idle")
        .play("Sledge", "Final Call")
        .end_turn()
        .play("Sledge", "Final Call"),
    ],
    "by-feel": lambda: [ferry(*["Gull on the Rail"] * gulls, "Moth", "Broom").play("Broom") for gulls in (3, 2)],
    "save-the-oil": lambda: [ferry("Exit", "Sledge").leave(), ferry("Exit", "Sledge").take(Activate(0)).leave()],
    "all-in-its-season": lambda: [
        market("Exit", "Sledge", "Tap+Frozen").leave(),
        market("Exit", "Sledge", "Tap+Frozen").take(Activate(1)).leave(),
    ],
    "roaring-trade": lambda: [market(*["Tap+Frozen"] * cards).end_turn() for cards in (4, 3)],
    "weeded": lambda: [
        vault("Exit", "Sledge", "Seedling").leave(),
        vault("Exit", "Rock", "Sledge", "Seedling").take(Activate(0)).choose(1).leave(),
    ],
    "gone-to-seed": lambda: [vault("Exit", "Sledge", *["Seedling"] * cards).leave() for cards in (3, 2)],
    "while-it-was-small": lambda: [putting_off(0).leave(), putting_off(0), putting_off(1).leave()],
    "better-late": lambda: [putting_off(7).leave(), putting_off(7), putting_off(6).leave()],
    "both-hands-free": lambda: [
        beginning(*["Moth+Depression"] * 5, "Flood").play("Flood"),
        beginning(*["Moth+Depression"] * 4, "Moth", "Flood").play("Flood"),
    ],
    "coat-off": lambda: [
        beginning("Destiny", "Sledge").play("Sledge", "Destiny"),
        beginning("Destiny", "Exit", "Sledge").leave(),
        answers("Destiny", "Sledge").play("Sledge", "Destiny"),
    ],
    "the-long-way-round": lambda: [Leg("Exit", "Sledge").leave().in_leg(leg) for leg in (2, 1, 0)],
    "three-of-a-kind": lambda: [
        gaining(*tools_of("Thrift")[:3]),
        gaining(*tools_of("Thrift")[:2], tools_of("Stride")[0]),
    ],
    "all-in-good-time": lambda: four_of("Patience", "Thrift"),
    "seven-league-boots": lambda: four_of("Stride", "Patience"),
    "travelling-light": lambda: four_of("Parting", "Stride"),
    "a-penny-saved": lambda: four_of("Thrift", "Parting"),
    "set-in-your-ways": lambda: [with_keepsakes(3).leave(), with_keepsakes(3), with_keepsakes(2).leave()],
    "one-after-another": lambda: [
        Leg(*["Pebble"] * 5, "Tap", "Broom").play("Tap", "Pebble").play("Broom"),
        Leg(*["Pebble"] * 4, "Broom", deck=("Tap",) * 9).play("Broom").end_turn().play("Tap", "Pebble"),
    ],
    "slip-away": lambda: [finale(1), finale(0), Leg("Exit", "Sledge").leave()],
}


@pytest.mark.parametrize("feat", load_feats())
def test_a_feat_is_earned_by_its_play_and_not_by_a_near_miss(feat):
    earns, *misses = [feat in feats_of(leg.snapshots, "journey") for leg in PLAYS[feat]()]
    assert earns and misses and not any(misses)


@pytest.mark.parametrize("feat", load_feats().values(), ids=load_feats())
def test_a_feat_names_only_what_exists_in_its_world(feat):
    ruleset = built_in(feat.world or WORLD_IDS[0]).ruleset
    named_rules = {rule.name for rule in ruleset.rules}
    for sign in (feat.when, *feat.counts):
        assert set(sign.event) <= {"kind", *event_fields()[sign.event["kind"]]}
        assert {sign.event.get("card"), sign.event.get("source")} <= {None, *ruleset.card_templates, *named_rules}
        assert {sign.event.get("keyword"), *sign.bearing} <= {None, *ruleset.keywords}


@pytest.mark.parametrize("world", WORLD_IDS)
def test_aimless_play_rarely_earns_anything(world):
    earned = 0
    for seed in map(str, range(40)):
        bot, leg = BOTS["random"](seed), [told(*open_run(built_in(world), seed))]
        while leg[-1].state.status == "playing":
            leg.append(told(*apply(leg[-1].state, bot.choose(leg[-1].state))))
        earned += bool(feats_of(leg))
    assert earned <= 8
