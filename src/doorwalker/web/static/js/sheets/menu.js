// The menu of a run in progress.
import { game } from "../api.js";
import { button, h } from "../ui/dom.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";
import { settingsForm } from "./settings.js";
import { copyButton, linkTo } from "./share.js";

/** The seed and the code that start this run again. @param {RunBrief} run */
export function runFacts({ seed, code, tier, deck }) {
  const link = linkTo(code);
  return h(
    "p",
    "",
    `${deck} · Tier ${tier} · Seed `,
    h("code", "", seed),
    code && [h("br"), "Run code ", h("code", "run-code", code), " ", copyButton("Copy", "Code", code, "plain")],
    link && [" ", copyButton("Copy link", "Link", link, "plain")],
  );
}

/** @param {RunBrief} run @param {() => void} abandon */
export function abandonButton(run, abandon) {
  const warning = h(
    "p",
    "",
    run.mode === "scenario"
      ? "This position will be closed."
      : "It will go into the Chronicle as abandoned, and cannot be resumed.",
  );
  return button(
    "Abandon run",
    async () => (await confirmFirst("Abandon this run?", warning, "Abandon it")) && abandon(),
    "danger",
  );
}

/** @param {RunBrief} run @param {() => void} abandon */
export function openMenu(run, abandon) {
  openSheet("Menu", [
    runFacts(run),
    h(
      "div",
      "buttons",
      h("a", { class: "button button--go", href: "#/home" }, "Save and leave"),
      abandonButton(run, abandon),
    ),
    h("h3", "", "Settings"),
    settingsForm(),
    h(
      "p",
      "",
      button("Save this position as a scenario", () => game.saveScenario(run.id), "plain"),
      ", for a bug report or a test.",
    ),
  ]);
}
