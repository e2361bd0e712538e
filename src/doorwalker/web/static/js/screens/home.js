// The first screen. A world's pictures load only once it is chosen.
import { game, report } from "../api.js";
import { home } from "../profile.js";
import { openFeats } from "../sheets/feats.js";
import { openHelp } from "../sheets/help.js";
import { openRuns, resumeLink } from "../sheets/runs.js";
import { openSettings } from "../sheets/settings.js";
import { all, button, count, fill, h, icon, one } from "../ui/dom.js";
import { revisit, setScene, showScreen } from "../ui/screen.js";
import { openBook } from "../ui/words.js";
import { codePanel, dailyPanel, journeyPanel, worldPanel } from "./start.js";

/** Kept while the page lives, so that an edit to a world does not close its panel. @type {string | undefined} */
let chosen;

async function openGeneralHelp() {
  // A world's pages wait until its notice has been read.
  const open = home.worlds.filter(({ notice }) => !notice || home.notices[notice]?.seen);
  const world = open.find(({ id }) => `world:${id}` === chosen) ?? open[0] ?? home.worlds[0];
  openBook(await game.worldCards(world.id));
  openHelp(world);
}

export function showHome() {
  const { journey, daily } = home;
  const order = [...journey.openers, journey.finale];
  const rank = (/** @type {WorldView} */ { id }) => (order.includes(id) ? order.indexOf(id) : order.length);
  const today = home.worlds.find(({ id }) => id === daily.world);
  const record = (/** @type {{ wins: number, tier: number }} */ { wins, tier }) =>
    wins ? `${count(wins, "win")} · Tier ${tier} open` : "";
  const ways = [
    ...home.worlds
      .toSorted((a, b) => rank(a) - rank(b))
      .map((world) => ({
        key: `world:${world.id}`,
        sign: "door",
        title: world.title,
        line: world.tagline,
        note: record(world),
        look: world.looks[0],
        panel: () => worldPanel(world),
      })),
    {
      key: "journey",
      sign: "walker",
      title: journey.title,
      line: "All three worlds, with one deck.",
      note: record(journey),
      look: undefined,
      panel: journeyPanel,
    },
    {
      key: "daily",
      sign: "sun",
      title: "Daily run",
      line: "The same run for everyone today.",
      note: daily.result ?? "",
      look: today?.looks[0],
      panel: () => dailyPanel(today),
    },
  ];
  const panel = h("div", "panel");
  const choose = (/** @type {string | undefined} */ key, moveFocus = true) => {
    const way = ways.find((candidate) => candidate.key === key);
    chosen = key;
    for (const control of all("button.way", screen))
      control.setAttribute("aria-pressed", String(control.dataset.way === key));
    setScene("home", way?.look);
    fill(panel, key === "code" ? codePanel() : way?.panel());
    if (moveFocus) one("h2", panel)?.focus();
    if (moveFocus) panel.scrollIntoView({ block: "nearest" });
  };
  const screen = h(
    "main",
    "home",
    h(
      "div",
      "menu",
      h("h1", { class: "logo", tabindex: -1 }, "Doorwalker"),
      h("p", "", "He passes through, and the world begins to break. Reach the Door."),
      h(
        "ul",
        "ways",
        home.runs.slice(0, 1).map((run) => h("li", "", resumeLink(run))),
        home.runs.length > 1 &&
          h(
            "li",
            "",
            button(`All ${home.runs.length} runs in progress`, () => openRuns(home.runs, revisit), "plain"),
          ),
        ways.map(({ key, sign, title, line, note, look }) =>
          h(
            "li",
            "",
            h(
              "button",
              {
                class: "way",
                "data-way": key,
                "--accent": sign === "door" ? look?.palette.accent : null,
                onclick: () => choose(key),
              },
              icon(sign),
              h("span", "", h("b", "", title), " ", h("small", "", line)),
              h("small", "", note),
            ),
          ),
        ),
      ),
      h(
        "nav",
        { class: "buttons", "aria-label": "More" },
        h("a", { class: "button", href: "#/chronicle" }, "Chronicle"),
        button("Feats", openFeats),
        button("Code", () => choose("code")),
        button("Help", () => openGeneralHelp().catch(report)),
        button("Settings", openSettings),
      ),
    ),
    panel,
  );
  showScreen("", screen);
  choose(chosen, false);
}
