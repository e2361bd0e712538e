// Runs in progress, told apart by how they began and when they were last played.
import { game, report } from "../api.js";
import { h, icon } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { abandonButton } from "./menu.js";

/** @type {Record<string, string>} */
const MODES = { daily: "Daily run", scenario: "Scenario" };

/** @param {RunBrief} run */
export function resumeLink({ id, title, mode, journey, leg, legs, turn, hp, tier, deck, seed, played }) {
  const when = new Date(played).toLocaleString(undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const place = [journey ?? MODES[mode], legs > 1 && `World ${leg + 1} of ${legs}`, `Turn ${turn}`, `${hp} HP`];
  return h(
    "a",
    { class: "way way--resume", href: `#/run/${id}` },
    icon("progress"),
    h(
      "span",
      "",
      h("b", "", `Continue: ${title}`),
      " ",
      h("small", "", place.filter(Boolean).join(" · "), h("br"), `${deck} · Tier ${tier} · Seed ${seed} · ${when}`),
    ),
  );
}

/** @param {RunBrief[]} runs @param {() => void} changed */
export function openRuns(runs, changed) {
  const abandon = (/** @type {string} */ id) =>
    game
      .view(id)
      .then(({ revision }) => game.abandon(id, { revision }))
      .then(changed, report);
  openSheet(
    "Runs in progress",
    h(
      "ul",
      "unfinished",
      runs.map((run) =>
        h(
          "li",
          "",
          resumeLink(run),
          abandonButton(run, () => abandon(run.id)),
        ),
      ),
    ),
    { kind: "medium" },
  );
}
