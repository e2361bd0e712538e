"""Positions with cards of their own, so that tuning cannot change what the tests expect."""

from pathlib import Path

from tests.browser.driver import marked
from tests.support import (
    CLUSTER_TAX,
    built_in,
    card,
    damage,
    effect,
    gate,
    hazard,
    mark,
    modal,
    progress,
    sequence,
    strip,
)

SAMPLES = Path(__file__).parent / "samples"
CARDS = {
    "Hatch": hazard(2, persistentModifier=CLUSTER_TAX, onEndOfTurn=mark("Lockdown", "self")),
    "Biter": hazard(3, onEndOfTurn=damage(2), onCleared=effect("GainEnergy", amount=2)),
    "Pebble": hazard(1),
    "Flock": hazard(4, onEndOfTurn=gate("Alarm", 1, damage(1))),
    "Toll": hazard(2, onEndOfTurn=modal(damage(1), effect("ForceDestroy", amount=1))),
    "Chest": hazard(1, onCleared=effect("OfferBoon", setId="loot", setName="Loot", offeredCount=2, chooseCount=1)),
    "Hit": card(progress(3), energyCost=1),
    "Tap": card(progress(1)),
    "Peek": card(effect("Draw", player=1)),
    "Either": card(modal(progress(1), sequence(damage(1), progress(3)))),
    "Trade": card(sequence(effect("DestroyCardInHand", min=0, max=2), progress(1))),
    "Ward": card(sequence(effect("Brace", amount=1), effect("GainKeywordGuard", amount=1))),
    "Unseal": card(strip("Lockdown")),
    "Release": card(strip("Lockdown", amount=3)),
}


def position(*hand, world="new-derelict", **fields):
    content = {"cardTemplates": CARDS, "pools": {"loot": ["Hit", "Tap", "Peek", "Unseal"]}}
    return {"world": world, "hand": list(hand), "worldDraw": ["Pebble"] * 6, **content, **fields}


def twelve_cards(hazards):
    """The wordiest cards of the game, wearing every badge."""
    badges = ("Lockdown", "Alarm:2", "Bargaining:2", "Depression:2")
    dangers = [marked("The Order Arrives", *badges), marked("Corridor Becomes Lifeboat", "Lockdown")]
    dangers += ["Gravity Priority Shift", "Door", "Systems Panel", "Unfinished Captain's Address"] * 2
    own = ["Override Badge", "Catch Breath", "Emergency Route", "Summon Door", "Follow the Checklist", "Leverage"] * 2
    return {"world": "new-derelict", "hand": dangers[:hazards] + own[: 12 - hazards], "energy": 2}


def large_offer():
    """Discarding the first card offers fourteen cards."""
    names = [f"Gift {number}" for number in range(14)]
    offer = effect("OfferBoon", setId="gifts", setName="Gifts", offeredCount=14, chooseCount=1)
    gifts = {name: CARDS[like] for name, like in zip(names, ["Hit", "Either", "Trade", "Unseal"] * 4, strict=False)}
    cards = CARDS | gifts | {"Hoard": hazard(1, onDiscarded=offer)}
    return position("Hoard", "Biter", "Tap", cardTemplates=cards, pools={"gifts": names, "loot": ["Hit", "Tap"]})


def on_the_road(*hand, **fields):
    """One clear short of a pick of Step, Pinch or Hum, with a Shadow waiting. The road's own numbers play no part."""
    cards = {
        "Step": card(progress(2), family="Stride", upgrade={"effect": progress(7)}),
        "Pinch": card(progress(1), family="Thrift", upgrade={"effect": progress(4)}),
        "Hum": habit("Patience"),
        "Old Boot": card(progress(1), energyCost=1, upgrade={"energyCost": 0}),
    }
    upgrade = effect("Upgrade", cards={"pile": "owned", "pick": "chosen"})
    pick = effect("OfferBoon", setId="finds", setName="Finds", offeredCount=3, chooseCount=1, instead=upgrade)
    replacing = effect("Move", cards={"pile": "owned", "in": "junk", "pick": "chosen", "optional": True}, to="nowhere")
    rules = [
        {"kind": "Trigger", "on": "clear", "do": effect("ChangeMeter", meter="Scrap", by=1)},
        {"kind": "Trigger", "on": "gain", "do": replacing},
    ]
    return position(
        *hand,
        cardTemplates=CARDS | cards | fields.pop("cardTemplates", {}),
        pools={"finds": ["Step", "Pinch", "Hum"], "junk": ["Old Boot", "Peek"], "loot": ["Hit", "Tap"]},
        meters={"Scrap": {"milestones": [{"at": [1], "do": pick}]}},
        rules=rules + fields.pop("rules", []),
        aside=list(built_in("new-derelict").ruleset.shadows[0].parts),
        playerDraw=["Old Boot", "Old Boot", "Peek"],
        **fields,
    )


def habit(family):
    rule = {"kind": "Trigger", "on": "clear", "do": effect("GainEnergy", amount=1)}
    return card(effect("AddRule", rules=[rule]), exhaust=True, family=family)
