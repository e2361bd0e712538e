// The first screen. Of a world's pictures, only its emblem loads before it is chosen.

import { game, host, report } from "../api.js";
import { home } from "../profile.js";
import { openFeats } from "../sheets/feats.js";
import { openHelp } from "../sheets/help.js";
import { openRuns, resumeLink } from "../sheets/runs.js";
import { openSettings } from "../sheets/settings.js";
import { openWorlds } from "../sheets/worlds.js";
import { all, button, count, fill, h, icon, one } from "../ui/dom.js";
import { spendPress } from "../ui/gestures.js";
import { room } from "../ui/layout.js";
import { pictureUrl } from "../ui/pictures.js";
import { revisit, setScene, showScreen } from "../ui/screen.js";
import { openBook } from "../ui/words.js";
import { codePanel, dailyPanel, journeyPanel, worldPanel } from "./start.js";

/**
 * Something to play. `key` stands for it in the address, and `sign` is the icon for one with no `emblem`.
 * @typedef {{
 *   key: string, sign: string, emblem?: string | null, title: string, line: string, note?: string | false | null,
 *   look?: Look, panel: () => HTMLElement }} Way
 */

const RUNS_SHOWN = 2;

/** The one whose panel was last open, which gets the focus back. @type {string | undefined} */
let lastChosen;

/** @param {string | undefined} chosen */
async function openGeneralHelp(chosen) {
  // A world's pages wait until its notice has been read.
  const open = home.worlds.filter(({ notice }) => !notice || home.notices[notice]?.seen);
  const world = open.find(({ id }) => `world:${id}` === chosen) ?? open[0] ?? home.worlds[0];
  openBook(await game.worldCards(world.id));
  openHelp(world);
}

/** @param {WorldView | JourneyView} place */
function record({ wins, tier, notice }) {
  if (wins) return `${count(wins, "win")} · Tier ${tier} open`;
  return notice && !home.notices[notice]?.seen && "Has a content notice";
}

/** @returns {Way[]} */
function worldWays() {
  return home.worlds.map((world) => ({
    key: `world:${world.id}`,
    sign: "door",
    emblem: world.emblem,
    title: world.title,
    line: world.tagline,
    note: record(world),
    look: world.looks[0],
    panel: () => worldPanel(world),
  }));
}

/** The Journeys and the daily run. @returns {Way[]} */
function longerWays() {
  const today = home.worlds.find(({ id }) => id === home.daily?.world);
  return [
    ...home.journeys.map((journey) => ({
      key: journey.ladder,
      sign: "walker",
      emblem: journey.emblem,
      title: journey.title,
      line: journey.tagline || `${journey.stages.length} worlds, with one deck.`,
      note: record(journey),
      panel: () => journeyPanel(journey),
    })),
    {
      key: "daily",
      sign: "sun",
      title: "Daily run",
      line: `The same run for everyone.${today ? ` Today: ${today.title}.` : ""}`,
      note: home.daily?.result && `Today: ${home.daily.result}`,
      look: today?.looks[0],
      panel: dailyPanel,
    },
  ];
}

/** @param {Way} way @param {(key: string) => void} choose */
function tile({ key, sign, emblem, title, line, note, look }, choose) {
  const accent = sign === "door" ? look?.palette.accent : null;
  return h(
    "button",
    { class: "way way--tile", "data-way": key, "--accent": accent, onclick: () => choose(key) },
    emblem ? h("img", { src: pictureUrl(emblem, true), alt: "", loading: "lazy" }) : icon(sign),
    h("span", "", h("b", "", title), " ", note ? h("small", "way__note", note) : h("small", "way__line", line)),
  );
}

/** For a profile that has never played. @param {Way} first @param {(key: string) => void} choose */
function welcome(first, choose) {
  const isNew = !home.runs.length && [...home.worlds, ...home.journeys].every(({ runs }) => !runs);
  return (
    isNew &&
    h(
      "button",
      { class: "way way--first", onclick: () => choose(first.key) },
      icon("progress"),
      h(
        "span",
        "",
        h("b", "", `Start here: ${first.title}`),
        " ",
        h("small", "", "One short world, and the game teaches you as you go."),
      ),
    )
  );
}

function runsInProgress() {
  const { runs } = home;
  return (
    runs.length > 0 &&
    h(
      "section",
      { class: "menu__runs", "aria-label": "Runs in progress" },
      runs.slice(0, RUNS_SHOWN).map(resumeLink),
      runs.length > 1 && button(`All ${runs.length} runs in progress`, () => openRuns(runs, revisit), "plain"),
    )
  );
}

/** @param {string} [chosen] the key of the panel to open @param {string} [shared] a run code from a link */
export function showHome(chosen, shared) {
  const [worlds, longer] = [worldWays(), longerWays()];
  const panel = h("div", "panel");
  const draw = () => {
    const way = [...worlds, ...longer].find(({ key }) => key === chosen);
    const form = chosen === "code" ? codePanel(shared) : way?.panel();
    for (const control of all("[data-way]", screen))
      control.setAttribute("aria-pressed", String(control.dataset.way === chosen));
    setScene("home", way?.look);
    fill(panel, form && [button("← Back", close, "", { class: "button panel__back", "aria-label": "Back" }), form]);
    screen.classList.toggle("has-panel", Boolean(form));
  };
  // Where the panel takes the menu's place it is a step in the history, so that the browser's Back closes it.
  const choose = (/** @type {string} */ key) => {
    const address = `#/home/${encodeURIComponent(key)}`;
    if (room.layout === "wide") history.replaceState(null, "", address);
    else {
      history.pushState({ panel: true }, "", address);
      spendPress();
      scrollTo(0, 0);
    }
    chosen = lastChosen = key;
    draw();
    one("h2", panel)?.focus();
  };
  const close = () => (history.state?.panel ? history.back() : location.replace("#/home"));
  const section = (/** @type {string} */ title, /** @type {Way[]} */ ways) =>
    h(
      "section",
      "",
      h("h2", "", title),
      h(
        "ul",
        "ways",
        ways.map((way) => h("li", "", tile(way, choose))),
      ),
    );
  const screen = h(
    "main",
    "home",
    h(
      "div",
      "menu",
      h(
        "header",
        "",
        h("h1", { class: "logo", tabindex: -1 }, "Doorwalker"),
        h("p", "", "He passes through, and the world begins to break. Reach the Door."),
      ),
      runsInProgress(),
      welcome(worlds[0], choose),
      section("One world", worlds),
      section("Journeys and the daily", longer),
      h(
        "nav",
        { class: "buttons", "aria-label": "More" },
        h("a", { class: "button", href: "#/chronicle" }, "Chronicle"),
        button("Feats", openFeats),
        button("Code", () => choose("code"), "", { "data-way": "code" }),
        button("Add a world", () => openWorlds().catch(report)),
        button("Help", () => openGeneralHelp(chosen).catch(report)),
        button("Settings", openSettings),
      ),
      host.footer?.(),
    ),
    panel,
  );
  const cameBack = !chosen && one(".home.has-panel") && lastChosen;
  showScreen("", screen);
  draw();
  if (cameBack)
    all("[data-way]", screen)
      .find(({ dataset }) => dataset.way === cameBack)
      ?.focus();
}
