// The end of a run: what ended it, how close it was, and the way back in.
import { buildInBrief, openDeck } from "../sheets/build.js";
import { runFacts } from "../sheets/menu.js";
import { openShare } from "../sheets/share.js";
import { button, h, icon, svg } from "../ui/dom.js";
import { homeLink, setScene, showPage } from "../ui/screen.js";
import { lookUp, rich } from "../ui/words.js";
import { builtDeck, journeyTrail } from "./recap.js";
import { plateOf, scenesOf } from "./scene.js";

/** @type {Record<string, string>} */
export const TITLES = { won: "Through the Door", lost: "The world closes", abandoned: "You turned back" };
/** @type {Record<string, string>} */
const EARNED = { feat: "Feat", deck: "New starter deck", keepsake: "New Keepsake", tier: "Now open here" };
const CHART = { width: 600, height: 150, left: 28, right: 12, top: 20, bottom: 22 };

/** @param {Summary} summary */
function hpChart({ turns, maxHp }) {
  const { width, height, left, right, top, bottom } = CHART;
  const step = (width - left - right) / turns.length;
  const x = (/** @type {number} */ index) => left + step * (index + 0.5);
  const y = (/** @type {number} */ hp) => height - bottom - (hp / maxHp) * (height - top - bottom);
  const points = turns.map(({ hp }, index) => `${x(index)},${y(hp)}`).join(" ");
  const acts = [...new Set(turns.map(({ act }) => act))].map((act) => {
    const [from, to] = [turns.findIndex((turn) => turn.act === act), turns.findLastIndex((turn) => turn.act === act)];
    return [
      act % 2 === 1 &&
        svg("rect", { class: "chart__act", x: x(from - 0.5), y: 0, width: step * (to - from + 1), height: y(0) }),
      svg("text", { x: x((from + to) / 2), y: 15, "text-anchor": "middle" }, `Act ${act + 1}`),
    ];
  });
  return h(
    "figure",
    "",
    h("figcaption", "label", "HP by turn, at its lowest"),
    svg(
      "svg",
      {
        class: "chart",
        viewBox: `0 0 ${width} ${height}`,
        role: "img",
        "aria-label": `HP by turn: ${turns.map(({ hp }) => hp).join(", ")}`,
      },
      acts,
      [0, maxHp].map((hp) => [
        svg("line", { class: "chart__axis", x1: left, x2: width - right, y1: y(hp), y2: y(hp) }),
        svg("text", { x: left - 6, y: y(hp) + 4, "text-anchor": "end" }, hp),
      ]),
      svg("polygon", { class: "chart__area", points: `${x(0)},${y(0)} ${points} ${x(turns.length - 1)},${y(0)}` }),
      svg("polyline", { class: "chart__line", points }),
      turns.map(({ hp, turn }, index) => [
        svg("circle", { cx: x(index), cy: y(hp), r: 3.5 }),
        svg("text", { x: x(index), y: height - 5, "text-anchor": "middle" }, turn),
      ]),
    ),
  );
}

/** @param {Earned[]} earned */
export function earnedList(earned) {
  return (
    earned.length > 0 &&
    h(
      "ul",
      { class: "earned entries", "aria-label": "Earned" },
      earned.map(({ kind, name, about }) =>
        h("li", "", icon("star"), h("span", "", h("b", "", `${EARNED[kind]}: ${name}. `), about)),
      ),
    )
  );
}

/** @param {RunView} run @param {(run: RunView, newSeed: boolean) => void} restart */
export function showEnding(run, restart) {
  const { summary, status, recap, worldView: world } = run;
  const other = status === "won" ? lookUp(world.endings, summary?.ending ?? "") : undefined;
  const told = recap?.ending;
  const epilogue = status === "won" ? !told && (other?.words ?? world.victory) : status === "lost" && world.defeat;
  const picture = plateOf(told ?? other);
  const lastWorld = summary && [
    h("p", "", h("b", "", `${world.title}. `), rich(summary.cause, true), " ", h("br"), rich(summary.margin, true)),
    hpChart(summary),
    run.lostPast && h("p", "soft", run.lostPast),
    !recap && run.table && buildInBrief(run.table),
  ];
  // The page's own backdrop is the Door, which is wrong for anyone who is still in the world.
  if ((status === "won" && !other) || !run.table) setScene("page");
  else setScene("page", world.looks[Math.min(run.table.act, world.looks.length - 1)], other ? 0 : 1);
  showPage(
    (told ?? other)?.title ?? TITLES[status],
    `ending ending--${status} ${recap ? "ending--journey" : ""}`,
    null,
    !recap && picture,
    epilogue && h("p", "lead", epilogue),
    earnedList(run.earned),
    run.journey
      ? h("div", "ending__top", journeyTrail(run), h("div", "stack", recap && picture, lastWorld))
      : lastWorld,
    runFacts(run),
    h(
      "div",
      "buttons",
      button("New seed", () => restart(run, true), "go"),
      button("Same seed", () => restart(run, false)),
      run.code && button("Share", () => openShare(run)),
      scenesOf(run).length > 0 && h("a", { class: "button", href: `#/story/${run.id}` }, "Story"),
      h("a", { class: "button", href: `#/replay/${run.id}` }, "Replay"),
      h("a", { class: "button", href: "#/chronicle" }, "Chronicle"),
      !recap && run.table && button("Your deck", () => run.table && openDeck(run.table)),
      homeLink(),
    ),
    recap && builtDeck(recap),
  );
}
