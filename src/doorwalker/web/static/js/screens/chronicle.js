// The Chronicle: every finished run, and the profile's export and import.
import { game, report } from "../api.js";
import { home } from "../profile.js";
import { exportButton, importButton } from "../sheets/transfer.js";
import { button, field, fill, h, icon, one, select } from "../ui/dom.js";
import { homeLink, setScene, showPage } from "../ui/screen.js";

/** @type {Record<string, [label: string, icon: string]>} */
const RESULTS = { won: ["Won", "door"], lost: ["Lost", "skull"], abandoned: ["Abandoned", "undo"] };

/** Kept while the page lives, so that a replay leads back to the same list. @type {Filter} */
export let wanted = {};

/** @param {number} wins @param {number} runs */
function rate(wins, runs) {
  return runs ? `${Math.round((100 * wins) / runs)}%` : "–";
}

/** @param {RunBrief} run */
function runRow({ id, title, status, mode, tier, deck, seed, finished, ending, code, leg, legs, route, hasStory }) {
  const when = new Date(finished ?? 0).toLocaleDateString(undefined, { dateStyle: "medium" });
  return h(
    "li",
    `is-${status}`,
    icon(RESULTS[status][1]),
    h(
      "span",
      "",
      h("b", "", `${RESULTS[status][0]}: ${title}${mode === "daily" ? " (daily)" : ""}. `),
      legs > 1 && status !== "won" && `${route[leg]}, world ${leg + 1} of ${legs}: `,
      ending,
      h("small", "", `${when} · Tier ${tier} · ${deck} · Seed ${seed}`, code && [" · Code ", h("code", "", code)]),
    ),
    h(
      "span",
      "buttons",
      h("a", { class: "button", href: `#/run/${id}`, "aria-label": `Ending of ${title}, seed ${seed}` }, "Ending"),
      hasStory &&
        h("a", { class: "button", href: `#/story/${id}`, "aria-label": `Story of ${title}, seed ${seed}` }, "Story"),
      h("a", { class: "button", href: `#/replay/${id}`, "aria-label": `Replay ${title}, seed ${seed}` }, "Replay"),
    ),
  );
}

/** @param {Chronicle} chronicle @param {(page: number) => void} turnTo */
function results({ runs, total, page, pages, wins, streak, bestStreak, rates }, turnTo) {
  const finished = rates.reduce((sum, row) => sum + row.runs, 0);
  const figures = [
    ["Runs", finished],
    ["Wins", wins],
    ["Win rate", rate(wins, finished)],
    ["Current streak", streak],
    ["Best streak", bestStreak],
  ];
  const turn = (/** @type {string} */ label, /** @type {number} */ to) =>
    button(label, () => to >= 1 && to <= pages && turnTo(to), "", {
      "data-turn": label,
      "aria-disabled": String(to < 1 || to > pages),
    });
  return [
    h(
      "dl",
      "figures",
      figures.map(([name, value]) => h("div", "", h("dt", "label", name), h("dd", "", value))),
    ),
    total === 0
      ? h("p", "lead", "No finished run here yet.")
      : h(
          "div",
          "columns",
          h(
            "section",
            "",
            h("h2", "", "Runs"),
            h("ul", "runs", runs.map(runRow)),
            pages > 1 &&
              h("div", "buttons", turn("Newer", page - 1), `Page ${page} of ${pages}`, turn("Older", page + 1)),
          ),
          h(
            "section",
            "",
            h("h2", "", "Win rates"),
            h(
              "table",
              "",
              h(
                "thead",
                "",
                h(
                  "tr",
                  "",
                  ["World", "Tier", "Runs", "Won"].map((name) => h("th", { scope: "col" }, name)),
                ),
              ),
              h(
                "tbody",
                "",
                rates.map((row) =>
                  h(
                    "tr",
                    "",
                    [row.title, row.tier, row.runs, rate(row.wins, row.runs)].map((cell) => h("td", "", cell)),
                  ),
                ),
              ),
            ),
          ),
        ),
  ];
}

/** @param {Chronicle} first */
export function showChronicle(first) {
  const body = h("div", "stack");
  const message = h("p", { role: "status" });
  const load = async (page = 1) => {
    const chosen = [...new FormData(form)].filter(([, value]) => value);
    wanted = { ...Object.fromEntries(chosen.map(([name, value]) => [name, name === "tier" ? +value : value])), page };
    const focused = document.activeElement?.getAttribute("data-turn");
    fill(body, results(await game.chronicle(wanted), turnTo));
    if (focused) one(`[data-turn="${focused}"]`, body)?.focus();
  };
  const turnTo = (/** @type {number} */ page) => load(page).catch(report);
  const worlds = new Map(
    [
      ...home.worlds.map(({ id, title }) => [id, title]),
      ...home.journeys.map(({ ladder, title }) => [ladder, title]),
      ...first.rates.map(({ world, title }) => [world, title]),
    ].map(([id, title]) => [id, title]),
  );
  const form = h(
    "form",
    { class: "filters", "aria-label": "Filters", onchange: () => turnTo(1) },
    field("World", select("world", [["", "All"], ...worlds])),
    field(
      "Kind",
      select("mode", [
        ["", "All"],
        ["world", "Single world"],
        ["journey", "Journey"],
        ["daily", "Daily run"],
      ]),
    ),
    field(
      "Tier",
      select("tier", [
        ["", "All"],
        ...Array.from(
          { length: home.tiers.length + 1 },
          (_, tier) => /** @type {[string, string]} */ ([`${tier}`, `${tier}`]),
        ),
      ]),
    ),
    field(
      "Result",
      select("status", [
        ["", "All"],
        ...Object.entries(RESULTS).map(([status, [label]]) => /** @type {[string, string]} */ ([status, label])),
      ]),
    ),
  );

  for (const field of form.querySelectorAll("select"))
    field.value = String(wanted[/** @type {keyof Filter} */ (field.name)] ?? "");

  fill(body, results(first, turnTo));
  setScene("page");
  showPage(
    "The Chronicle",
    "page--wide page--top",
    [exportButton(), importButton(message, load), homeLink()],
    message,
    form,
    body,
  );
}
