// The top bar and the chips under it: where you are, and what is in force.
import { count, h, icon, kbd } from "../ui/dom.js";
import { inspectable, rich, termNode } from "../ui/words.js";
import { buildChips, waitingChip } from "./build.js";

const NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
const COLLAPSE_WARNING = 8;

/** @param {RunAtTable} run */
export function whereabouts({ table, worldView, leg, legs }) {
  const time = table.turn ? `Act ${table.act + 1} · Turn ${table.turn}` : "Setting out";
  const place = `${legs > 1 ? `World ${leg + 1} of ${legs} · ` : ""}${time}`;
  return [worldView.title, " ", h("small", "", place)];
}

/** @param {RunAtTable} run */
export function wayToTheDoor({ table }) {
  const finale = table.stage !== "acts" && table.stage;
  const left = table.piles.world.size;
  const acts = table.actNames.map((name, index) => {
    const current = index === table.act && !finale;
    return h(
      "li",
      { class: `act ${index < table.act || finale ? "is-done" : ""}`, "aria-current": current && "step" },
      h("b", "act__mark", NUMERALS[index]),
      current
        ? h("span", "act__name", name, " ", h("small", "", `${count(left, "hazard")} left in this act`))
        : h("span", "sr", name),
    );
  });
  return [
    acts,
    h(
      "li",
      { class: "act act--walker", "aria-current": finale === "walker" && "step" },
      h("b", "act__mark", icon("walker")),
      h("span", "act__name", "The Walker"),
    ),
    h(
      "li",
      { class: "act act--door", "aria-current": finale === "door" && "step" },
      h("b", "act__mark"),
      h("span", "act__name", "The Door"),
    ),
  ];
}

/** @param {string} label @param {string} iconName @param {string} key @param {() => void} onclick */
export function tool(label, iconName, key, onclick) {
  return h(
    "button",
    { class: "tool", "aria-keyshortcuts": key, "data-key": key, onclick },
    icon(iconName),
    h("span", "", label),
    kbd(key),
  );
}

/** @param {() => RunAtTable} runNow @param {() => void} showModifiers */
export function chips(runNow, showModifiers) {
  const { table, compendium } = runNow();
  const untilCollapse = table.collapseTurn - table.turn;
  const collapse = untilCollapse > 0 ? `Collapse in ${count(untilCollapse, "turn")}` : "The world is collapsing";
  const names = [...new Set(compendium.modifiers.map((modifier) => modifier.name))];
  return [
    buildChips(() => runNow().table),
    table.waiting.map((words) => waitingChip(rich(words, true))),
    untilCollapse <= COLLAPSE_WARNING && waitingChip(termNode({ kind: "collapse", label: collapse }, true)),
    table.progressDealt > 0 &&
      h(
        "p",
        { class: "chip chip--dealt", ...inspectable("progress") },
        icon("progress"),
        h("b", "", table.progressDealt),
        h("span", "chip__name", " Progress this turn"),
      ),
    names.length > 0 &&
      h(
        "button",
        { class: "chip", "data-key": "K", "aria-keyshortcuts": "K", onclick: showModifiers },
        icon("star"),
        names.length > 2 ? `${names.length} rules in force` : names.join(", "),
        kbd("K"),
      ),
  ];
}
