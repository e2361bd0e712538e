"""The summary as one HTML page that needs no other file. All text passes through `_safe`."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path

import fontpkg  # type: ignore[import-untyped]

from doorwalker.content.problems import printable
from doorwalker.sim.findings.summary import Journey, Summary, WorldDetail
from doorwalker.sim.report import charts, tables
from doorwalker.sim.report.charts import Chart
from doorwalker.sim.report.tables import Table

FONTS = (("Cinzel", 600), ("Alegreya Sans", 400), ("Alegreya Sans", 700))
POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"
Panel = Chart | Table | None


def page(summary: Summary) -> str:
    title = _safe(summary.options.title)
    tiles = "".join(
        f"<div><dt>{_safe(label)}</dt><dd><b>{_safe(figure)}</b>{_safe(remark)}</dd></div>"
        for label, figure, remark in tables.headlines(summary)
    )
    warnings = "".join(f"<li>{_safe(warning)}</li>" for warning in tables.warnings(summary))
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{title}: simulator report</title>
<style>{_font_faces()}{Path(__file__).with_suffix(".css").read_text("utf-8")}</style>
</head>
<body>
<header><p>Doorwalker simulator</p><h1>{title}</h1><p>{_safe(tables.conditions(summary))}</p><dl>{tiles}</dl></header>
<main>
{f'<section><h2>Worth a look</h2><ul class="warnings">{warnings}</ul></section>' if warnings else ""}
{"".join(_sections(summary))}
</main>
<footer>These are a bot's results, not a playtest.</footer>
</body>
</html>
"""


def _safe(text: str) -> str:
    return escape(printable(text))


def _font_faces() -> str:
    return "".join(
        f'@font-face{{font-family:"{family}";font-weight:{weight};'
        f"src:url(data:font/ttf;base64,{b64encode(fontpkg.path(family, weight).read_bytes()).decode()})}}\n"
        for family, weight in FONTS
    )


def _sections(summary: Summary) -> Iterator[str]:
    if against := summary.against:
        versions = [(name, each.win_rate, each.interval) for name, each in tables.versions(summary, against)]
        yield _section("Two versions", [charts.rates("Win rate", versions), tables.comparison_table(summary)])
    if summary.journey:
        yield from _journey_sections(summary.journey)
    for world in summary.worlds.values():
        prefix = f"{world.title}: " if summary.journey else ""
        for heading, panels in _world_sections(world):
            yield _section(prefix + heading, panels)


def _journey_sections(journey: Journey) -> Iterator[str]:
    survival = charts.rates("Survival", [(f"{n.leg}. {n.world}", n.survival_rate, n.interval) for n in journey.legs])
    yield _section("The legs", [survival, tables.legs_table(journey)])
    boons = (*journey.keepsakes.values(), journey.rest)
    shares = {boon.name: (boon.pick_rate, boon.win_rate_taken) for boon in boons}
    changes = {boon.name: boon.effect for boon in boons if boon.effect}
    panels: list[Panel] = [
        charts.paired_shares("Picks and wins", ("Taken when offered", "Won after taking it"), shares),
        charts.effects(changes, "Held from the start, on the same seeds.") if changes else None,
        tables.keepsakes_table(journey),
        tables.carried_table(journey),
    ]
    yield _section("The interludes", panels)


def _world_sections(world: WorldDetail) -> Iterator[tuple[str, list[Panel]]]:
    yield "Endings", [charts.endings(world), tables.endings_table(world)]
    yield "Turn by turn", [charts.hp(world), charts.pressure(world)]
    yield "Hazards", [charts.hazards(world), tables.hazards_table(world)]
    shares = {name: (reward.pick_rate, reward.play_rate) for name, reward in world.rewards.items()}
    changes = {name: reward.effect for name, reward in world.rewards.items() if reward.effect}
    rewards: list[Panel] = [
        charts.paired_shares("Picks and plays", ("Taken when offered", "Played when drawn"), shares)
        if shares
        else None,
        charts.effects(changes, "What it adds, found by withholding it on the same seeds.") if changes else None,
        tables.rewards_table(world),
    ]
    yield "Rewards", rewards
    yield "Keywords", [tables.valves_table(world), tables.act_one_table(world), tables.gates_table(world)]
    yield "Decisions", [tables.modals_table(world), tables.cards_table(world)]


def _section(heading: str, panels: Iterable[Panel]) -> str:
    shown = [_panel(panel) for panel in panels if panel and (isinstance(panel, Chart) or panel.rows)]
    return f'<section><h2>{_safe(heading)}</h2><div class="panels">{"".join(shown)}</div></section>\n' if shown else ""


def _panel(panel: Chart | Table) -> str:
    title, note = _safe(panel.title), f"<p>{_safe(panel.note)}</p>" if panel.note else ""
    if isinstance(panel, Chart):
        return f'<article><h3>{title}</h3>{note}<div role="img" aria-label="{title}">{panel.svg}</div></article>'
    head = _row("th", panel.columns, panel.labels)
    body = "".join(_row("td", row, panel.labels) for row in panel.rows)
    table = f"<table><thead>{head}</thead><tbody>{body}</tbody></table>"
    wide = ' class="wide"' if panel.wide else ""
    return f'<article{wide}><h3>{title}</h3>{note}<div class="scroll" tabindex="0">{table}</div></article>'


def _row(tag: str, cells: list[str], labels: int) -> str:
    kinds = ["words"] * labels + ["figure"] * (len(cells) - labels)
    shown = (f'<{tag} class="{kind}">{_safe(cell)}</{tag}>' for kind, cell in zip(kinds, cells, strict=True))
    return f"<tr>{''.join(shown)}</tr>"
