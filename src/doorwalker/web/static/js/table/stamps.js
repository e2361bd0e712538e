// What is selected, and a preview drawn on the cards that it touches.
import { all, fill, h, icon, one } from "../ui/dom.js";
import { isOnOrOff, keywordEntry } from "../ui/words.js";
import { answersInHand, playOf } from "./controls.js";

/** @type {Record<string, [string, string]>} */
const FATES = { cleared: ["cleared", "Clears"], discarded: ["discard", "Discarded"], destroyed: ["skull", "Leaves"] };

/**
 * @param {import("./aiming.js").Aiming} aiming @param {Move | undefined} move the one in view
 * @param {import("./selection.js").Selection | undefined} considered what is selected, or only pointed at
 */
export function showMarks({ board: { hand }, table, selection, armed }, move, considered) {
  const answers = answersInHand(table);
  const [play, eligible] = [playOf(move), selection?.eligible ?? [...answers.keys()]];
  for (const { id } of table.hand) {
    const marks = {
      "is-selected": id === selection?.card,
      "is-target": id === play?.target || (Boolean(move) && answers.get(id) === move),
      "is-eligible": eligible.includes(id),
      "is-picked": Boolean(selection?.picks.includes(id) || play?.cards?.includes(id) || id === table.choice?.sourceId),
    };
    for (const [mark, on] of Object.entries(marks)) hand.part(id)?.classList.toggle(mark, on);
    hand.part(id, ".slot--yours .card")?.setAttribute("aria-pressed", String(marks["is-selected"]));
    hand
      .part(id, ".discard")
      ?.classList.toggle("is-armed", armed?.action.kind === "Discard" && armed.action.card === id);
  }
  showStamps(hand, table.hand, move?.preview?.changes ?? considered?.prospects ?? prospectsOf(answers, table));
}

/** What choosing each hazard would do to it. @param {Map<number, Move>} answers @param {Table} table */
function prospectsOf(answers, { hand }) {
  return hand
    .filter(({ face }) => face.kind === "hazard")
    .flatMap(({ id }) => answers.get(id)?.preview?.changes.filter((change) => change.id === id) ?? []);
}

/** @param {import("./hand.js").Hand} hand @param {HandCard[]} cards @param {Change[]} changes */
function showStamps(hand, cards, changes) {
  for (const stamp of all(".stamp", hand.slots)) stamp.remove();
  for (const marked of all(".is-preview, .is-firing", hand.slots)) marked.classList.remove("is-preview", "is-firing");
  for (const bar of all(".pips--bar", hand.slots)) bar.style.removeProperty("--previewed");
  for (const added of all(".gauge__count ins:not(:empty)", hand.slots)) fill(added);
  for (const change of changes) {
    const [card, node] = [cards.find(({ id }) => id === change.id), hand.part(change.id)];
    if (!card || !node) continue;
    for (const hook of change.hooks) one(`.hook--${hook}`, node)?.classList.add("is-firing");
    one(".pips--bar", node)?.style.setProperty("--previewed", String(change.progress));
    for (const pip of all(".pip", node).slice(card.progress, card.progress + change.progress))
      pip.classList.add("is-preview");
    one(".gauge__count ins", node)?.append(change.progress ? `+${change.progress}` : "");
    const words = stampWords(card, change);
    if (words.length)
      node.append(h("p", { class: `stamp ${change.fate ? "" : "stamp--side"}`, "aria-hidden": "true" }, words));
  }
}

/** @param {HandCard} card @param {Change} change @returns {Child[]} */
function stampWords({ face, progress }, change) {
  if (change.fate) return [icon(FATES[change.fate][0]), FATES[change.fate][1]];
  if (change.turnsDown) return [icon("fog"), "Face down"];
  const before = new Map(face.keywords.map((badge) => [badge.name, badge.value]));
  const after = new Map(Object.entries(change.keywords));
  const keywords = [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => before.get(name) !== after.get(name))
    .map((name) => {
      const value = after.get(name) ?? 0;
      return h(
        "span",
        "",
        icon(keywordEntry(name)?.icon ?? "tag"),
        !value ? " off" : isOnOrOff(name) ? " on" : ` ${value}`,
      );
    });
  return [
    ...(change.progress
      ? [h("span", "", face.faceDown ? `+${change.progress}` : `${change.cost - progress - change.progress} short`)]
      : []),
    ...keywords,
    ...(change.cost === face.cost || face.faceDown ? [] : [h("span", "", `cost ${face.cost} → ${change.cost}`)]),
  ];
}
