// A preview drawn on the cards that it touches.
import { all, fill, h, icon, one } from "../ui/dom.js";
import { keywordEntry } from "../ui/words.js";

/** @type {Record<string, [string, string]>} */
const FATES = { cleared: ["cleared", "Clears"], discarded: ["discard", "Discarded"], destroyed: ["skull", "Leaves"] };

/** @param {import("./hand.js").Hand} hand @param {HandCard[]} cards @param {Change[]} changes */
export function showStamps(hand, cards, changes) {
  for (const stamp of all(".stamp", hand.slots)) stamp.remove();
  for (const marked of all(".is-preview, .is-firing", hand.slots)) marked.classList.remove("is-preview", "is-firing");
  for (const added of all(".gauge__count ins:not(:empty)", hand.slots)) fill(added);
  for (const change of changes) {
    const [card, node] = [cards.find(({ id }) => id === change.id), hand.part(change.id)];
    if (!card || !node) continue;
    for (const hook of change.hooks) one(`.hook--${hook}`, node)?.classList.add("is-firing");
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
        !value ? " off" : keywordEntry(name)?.persistent ? " on" : ` ${value}`,
      );
    });
  return [
    ...(change.progress ? [h("span", "", `${change.cost - progress - change.progress} short`)] : []),
    ...keywords,
    ...(change.cost === face.cost ? [] : [h("span", "", `cost ${face.cost} → ${change.cost}`)]),
  ];
}
