// The deck that the player has built, and the Shadow that waits for it.
import { gallery } from "../ui/card.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { book, entryList, lookUp, modifierNode } from "../ui/words.js";

/** @param {Table} table */
export function deckSections({ piles, rules, families, keepsakes }) {
  const copies = new Map(piles.owned.rest);
  const familyOf = (/** @type {string} */ name) => lookUp(book.compendium.cards, name)?.family ?? "~";
  const names = [...copies.keys()].sort((one, other) => (familyOf(one) < familyOf(other) ? -1 : 1));
  const caption = (/** @type {string} */ name) =>
    h(
      "p",
      "soft",
      rules.some((rule) => rule.name === name && rule.until === "run") ? "In force" : `×${copies.get(name)}`,
    );
  const held = keepsakes.map((id) => lookUp(book.compendium.keepsakes, id)).filter((each) => each !== undefined);
  const counts = families.map(({ name, count }) => ({
    title: `${name}: ${count}`,
    text: lookUp(book.compendium.families, name)?.text ?? "",
  }));
  return [
    gallery(names, caption),
    held.length > 0 && [
      h("h3", "", "Keepsakes"),
      h(
        "ul",
        "entries entries--columns",
        held.map((keepsake) => h("li", "", modifierNode(keepsake))),
      ),
    ],
    counts.length > 0 && [h("h3", "", "Families"), entryList(counts, "entries--columns")],
  ];
}

/** @param {Table} table */
export function openDeck(table) {
  openSheet(`Your cards: ${table.piles.owned.size}`, deckSections(table), { kind: "wide" });
}

/** @param {ShadowView} shadow */
export function openShadow({ name, about, parts }) {
  const fate = (/** @type {string} */ part) => {
    const place = parts.findIndex((each) => each.name === part);
    return h("p", "soft", parts[place].cleared ? "Cleared" : `Part ${place + 1}`);
  };
  const names = parts.map((part) => part.name);
  openSheet(
    `The Shadow: ${name}`,
    [h("p", "lead", about), gallery(names, fate), h("p", "", book.compendium.terms.shadow.text)],
    {
      kind: "medium",
    },
  );
}
