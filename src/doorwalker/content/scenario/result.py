"""A scenario's result, and how it differs from what was expected."""

import json
from typing import Any

import msgspec

from doorwalker.content.scenario.file import Expected
from doorwalker.content.scenario.play import Playback, play_out
from doorwalker.content.scenario.reading import Scenario
from doorwalker.rules import text
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.event_data import event_data
from doorwalker.rules.faults import ContentFault
from doorwalker.rules.keywords import all_on
from doorwalker.rules.state import State
from doorwalker.rules.template import Card
from doorwalker.rules.world import World

UNORDERED = ("hand", "playerDiscard", "played")


def _card_data(state: State, card: Card) -> dict[str, Any]:
    cost = effective_cost(state, card)
    return {"cost": cost.total, "progress": state.progress.get(card.id, 0), "keywords": all_on(state, card)}


def result_of(playback: Playback) -> dict[str, Any]:
    state, labels = playback.state, {card_id: label for label, card_id in playback.labels.items()}
    choice = state.choice
    return {
        "status": state.status,
        "turn": state.turn,
        "hp": state.hp,
        "energy": state.energy,
        "brace": state.brace,
        "keywordGuard": state.keyword_guard,
        "hand": [{"name": card.name, "as": labels.get(card.id), **_card_data(state, card)} for card in state.hand],
        "playerDraw": [card.name for card in reversed(state.player_draw)],
        "playerDiscard": [card.name for card in state.player_discard],
        "played": [card.name for card in state.played],
        "worldDraw": [card.name for card in reversed(state.world_draw)],
        **({"aside": [card.name for card in state.aside]} if state.aside else {}),
        **({"meters": state.meters} if state.meters else {}),
        "choice": choice and {"options": [text.plain(wording) for wording in choice.wordings()]},
        "events": [event_data(event) for event in playback.events],
    }


def run_scenario(scenario: Scenario) -> tuple[Playback | None, list[str]]:
    """What happened, unless the opening itself never ends, and one line for each thing that is wrong."""
    try:
        playback = play_out(scenario.file, World(scenario.ruleset))
    except ContentFault as fault:
        return None, [str(fault)]
    return playback, [playback.refused] if playback.refused else failures(playback, scenario.file.expect)


def failures(playback: Playback, expected: Expected) -> list[str]:
    """One line for each expectation that does not hold."""
    result: dict[str, Any] = {"aside": []} | result_of(playback) | {"hand": [card.name for card in playback.state.hand]}
    wanted: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(expected))
    pairs = []
    for reference, fields in wanted.pop("cards", {}).items():
        card = playback.card(reference)
        found = card and _card_data(playback.state, card)
        if found and fields is not None:
            pairs += [(f"cards.{reference}.{key}", value, found[key]) for key, value in fields.items()]
        else:
            pairs.append((f"cards.{reference}", fields, found))
    pairs += [(f"meters.{name}", value, result["meters"][name]) for name, value in wanted.pop("meters", {}).items()]
    lines = _missing_events(wanted.pop("events"), result["events"]) if wanted.get("events") else []
    for key, value in wanted.items():
        pairs.append((key, sorted(value), sorted(result[key])) if key in UNORDERED else (key, value, result[key]))
    return lines + [
        f"{key}: expected {_shown(value)}, found {_shown(got)}" for key, value, got in pairs if value != got
    ]


def _missing_events(wanted: list[dict[str, Any]], events: list[dict[str, Any]]) -> list[str]:
    remaining = iter(events)
    for index, fields in enumerate(wanted):
        if not any(all(key in event and event[key] == value for key, value in fields.items()) for event in remaining):
            return [f"events[{index}]: expected {_shown(fields)}, found no such event at that point"]
    return []


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
