"""Reading a scenario file, checking it, and finding what it is played with."""

from contextlib import suppress
from glob import glob
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from doorwalker.content.checks.errors import lint_act_sizes, lint_content, lint_reserved_names
from doorwalker.content.checks.form import Inspection
from doorwalker.content.editions import EDITION, FIRST_EDITION, is_built_in
from doorwalker.content.files import WORLD_FILES, Content
from doorwalker.content.folder import WorldFolder
from doorwalker.content.jsonfile import read_json, texts_in
from doorwalker.content.library import Library
from doorwalker.content.names import merged, names_in_reach, section, sections_of
from doorwalker.content.problems import ContentError, Problem, quoted, raise_if_fatal, unknown
from doorwalker.content.rulesets import build_ruleset
from doorwalker.content.scenario.file import PILES, Placed, ScenarioFile
from doorwalker.content.shared import load_shared
from doorwalker.content.shorthand import with_effects_written_out
from doorwalker.content.sources import CARDS
from doorwalker.rules.event_data import event_fields
from doorwalker.rules.ruleset import Ruleset
from doorwalker.rules.world import BACK_NAME

MAX_SCENARIO_BYTES = 8_000_000


class Scenario(Struct, frozen=True):
    file: ScenarioFile
    ruleset: Ruleset
    edition: int


class _CardsAndLabels(set[str]):
    """Any back passes here. Whether the hand holds it is found as the scenario is played."""

    def __contains__(self, name: object) -> bool:
        if str(name).startswith(BACK_NAME):
            return True
        template, _, card_id = str(name).rpartition("#")
        return super().__contains__(name) or (card_id.isdecimal() and super().__contains__(template))


def scenario_files(folder: Path) -> list[Path]:
    """Those in a world's `scenarios/`, or in any other folder and the folders within it."""
    root = folder / "scenarios" if (folder / CARDS).exists() else folder
    files = [root / name for name in sorted(glob("**/*.json", root_dir=root, recursive=True))]
    return [file for file in files if file.name not in WORLD_FILES and not file.name.endswith(".schema.json")]


def world_around(file: Path) -> Path | None:
    """The folder of the world that a scenario lies in."""
    folder = next((each for each in file.resolve().parents[:3] if (each / CARDS).is_file()), None)
    return None if folder is None or is_built_in(folder) else folder


def read_scenario(path: Path, library: Library) -> Scenario:
    """One that names no edition belongs to the first that has all that it uses. Raises `ContentError`."""
    raw = read_json(path, MAX_SCENARIO_BYTES)
    if not (isinstance(raw, dict) and isinstance(raw.get("world"), str)):
        raise ContentError([Problem(str(path), (), 'a scenario is an object whose "world" names a world')])
    edition = raw.get("edition")
    if raw.get("standalone") is not None:
        file = _checked(path, raw, None)
        return Scenario(file, _standalone_ruleset(file), edition if type(edition) is int else EDITION)
    for earlier in range(FIRST_EDITION, EDITION) if edition is None else ():
        with suppress(ContentError):
            return _read_in(library, earlier, path, raw)
    return _read_in(library, edition if type(edition) is int else EDITION, path, raw)


def _read_in(library: Library, edition: int, path: Path, raw: dict[str, Any]) -> Scenario:
    try:
        folder = library.at(edition).world(raw["world"])
    except ContentError as error:
        if error.problems[0].file:
            raise
        where, message = ("edition",), error.problems[0].message
        if FIRST_EDITION <= edition <= EDITION:
            where, message = ("world",), f"{message} For a world that is not installed, add --pack and its folder"
        raise ContentError([Problem(str(path), where, message)]) from None
    file = _checked(path, raw, folder)
    cards = replace(folder.cards, **sections_of(merged(folder.cards, file)))
    return Scenario(file, _with_options(build_ruleset(replace(folder, cards=cards)), file), edition)


def _checked(path: Path, raw: dict[str, Any], folder: WorldFolder | None) -> ScenarioFile:
    shared = load_shared(folder.edition if folder else EDITION)
    inherited = Content(**sections_of(build_ruleset(folder))) if folder else Content()
    pictures = {*folder.pictures, *shared.pictures} if folder else set(texts_in(raw))
    names = names_in_reach(raw, inherited, pictures) | {"notice": set(shared.notices)}
    placed = [card for pile in PILES if isinstance(raw.get(pile), list) for card in raw[pile] if isinstance(card, dict)]
    names["card or label"] = _CardsAndLabels(names["card"] | {str(card["as"]) for card in placed if "as" in card})
    inspection = Inspection(str(path), raw, ScenarioFile, names)
    if section(raw, "effects"):
        raise_if_fatal(inspection.problems)
        return _checked(path, with_effects_written_out(raw, str(path)), folder)
    if folder:
        lint_reserved_names(inspection, raw)
    lint_content(inspection, raw, inherited)
    lint_act_sizes(inspection)
    _lint_position(inspection, raw, folder.cards if folder else inherited)
    _lint_events(inspection, raw)
    raise_if_fatal(inspection.problems)
    file = msgspec.convert(raw, ScenarioFile)
    for name, value in file.meter_values.items():
        meter = (inherited.meters | file.meters)[name]
        if not meter.min <= value <= meter.max:
            message = f"{value} is outside the meter's limits of {meter.min} to {meter.max}"
            raise ContentError([Problem(str(path), ("meterValues", name), message)])
    return file


def _lint_position(inspection: Inspection, raw: dict[str, Any], inherited: Content) -> None:
    labels: set[str] = set()
    for where, part in inspection.sound:
        if where[:1] == ("cardTemplates",) and len(where) == 2:
            before = inherited.card_templates.get(str(where[1]))
            if before and type(before) is not type(part):
                inspection.report(where, "a scenario may replace a world's card only with one of the same kind")
        if not isinstance(part, Placed):
            continue
        if part.label in labels:
            inspection.report((*where, "as"), f"the label {quoted(part.label)} is used twice")
        labels.update([part.label] if part.label else [])
        wanted = "hazard" if where[0] == "worldDraw" else "player card"
        if where[0] not in ("hand", "aside") and part.template_id not in inspection.names[wanted]:
            inspection.report(where, f"{quoted(part.template_id)} is not a {wanted}, so this is the wrong deck")
        if where[0] != "hand" and part.applied:
            inspection.report((*where, "applied"), "only a card in hand can have applied keywords")
    limit = load_shared().starter.constants.hand_limit
    if isinstance(raw.get("hand"), list) and len(raw["hand"]) > limit:
        inspection.report(("hand",), f"has {len(raw['hand'])} cards; the hand limit is {limit}")
    for key in (*PILES[1:], "board", "meterValues"):
        if raw.get("hand") is None and raw.get(key):
            inspection.report((key,), 'needs "hand" too; without it the run opens normally from the seed')
    if raw.get("hand") is not None and raw.get("deck") is not None:
        inspection.report(("deck",), 'cannot go with "hand"; list the cards in "playerDraw"')


def _lint_events(inspection: Inspection, raw: dict[str, Any]) -> None:
    events, fields = section(raw, "expect").get("events"), event_fields()
    for index, event in enumerate(events if isinstance(events, list) else ()):
        if not isinstance(event, dict):
            continue
        where, kind = ("expect", "events", index), event.get("kind")
        if isinstance(kind, str) and kind not in fields:
            inspection.report((*where, "kind"), unknown("event", kind, fields))
            continue
        valid = fields[kind] if isinstance(kind, str) else {name for names in fields.values() for name in names}
        for name in event:
            if name not in valid:
                inspection.report((*where, name), unknown("field", name, valid))


def _standalone_ruleset(file: ScenarioFile) -> Ruleset:
    own = file.standalone
    assert own
    ruleset = Ruleset(
        world_id=file.world,
        constants=own.constants,
        threat=own.threat,
        acts=own.deck_composition.acts,
        closer=own.closer,
        door=own.door,
        deck=(),
        rules=own.rules,
        shadows=own.shadows,
        roles=own.roles,
        keepsakes=own.keepsakes,
        own_meters=own.own_meters,
        **sections_of(file),
    )
    return _with_options(ruleset, file)


def _with_options(ruleset: Ruleset, file: ScenarioFile) -> Ruleset:
    deck = ruleset.deck if file.deck is None else file.deck
    return replace(
        ruleset,
        rules=ruleset.rules + file.rules,
        deck=deck,
        habits=file.habits,
        modifiers=file.modifiers,
        withheld=file.withheld,
        start_hp=file.hp,
    )
