// A pile, opened.
import { count, h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { cardName } from "../ui/words.js";

/** @type {Record<string, { label: string, key: string, title: string, note: string }>} */
export const PILES = {
  draw: { label: "Draw", key: "A", title: "Your deck", note: "Listed by name, not in drawing order." },
  played: {
    label: "Played",
    key: "P",
    title: "Played this turn",
    note: "These join the discard pile when the turn ends.",
  },
  discard: { label: "Discard", key: "X", title: "Discard pile", note: "Shuffled into a new deck when yours runs out." },
  world: {
    label: "World",
    key: "W",
    title: "World deck",
    note: "What is left of this act, listed by name, not in dealing order.",
  },
};

/** @param {string} name @param {Pile} pile */
export function openPile(name, { size, onTop, rest, atBottom, faceDown }) {
  openSheet(`${PILES[name].title}: ${size}`, [
    size + faceDown === 0
      ? h("p", "", "Empty.")
      : h(
          "ul",
          "rows",
          onTop.map((card, index) => h("li", "", cardName(card), h("b", "", index ? "then this" : "on top"))),
          rest.map(([card, copies]) => h("li", "", cardName(card), h("b", "", `×${copies}`))),
          atBottom.map((card) => h("li", "", cardName(card), h("b", "", "at the bottom"))),
        ),
    faceDown > 0 &&
      h("p", "", `The list includes the ${count(faceDown, "hazard")} that you hold face down. It does not say which.`),
    h("p", "soft", PILES[name].note),
  ]);
}
