// The deck that the player has built, and the Shadow that waits for it.
import { gallery, upgradeOf } from "../ui/card.js";
import { button, cssUrl, fill, h, icon, kbd } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { book, emblemOf, inspectable, lookUp, modifierNode, pictureAddress, termNode } from "../ui/words.js";

/** Each kind that is owned: the largest family first, then what was found, then the starters. @param {Table} table */
function ownedCards({ piles, families }) {
  const { cards, deck } = book.compendium;
  const order = families.toSorted((one, other) => other.count - one.count).map(({ name }) => name);
  const isStarter = (/** @type {Face} */ { name }) =>
    deck.some((each) => each === name || cards[each].upgrade === name);
  const rank = (/** @type {Face} */ face) =>
    face.family ? order.indexOf(face.family) : order.length + Number(isStarter(face));
  return piles.owned.rest
    .map(([name, copies]) => ({ face: cards[name], copies }))
    .sort((one, other) => rank(one.face) - rank(other.face));
}

/** @param {Table} table */
function heldKeepsakes({ keepsakes }) {
  return keepsakes.flatMap((id) => lookUp(book.compendium.keepsakes, id) ?? []);
}

/** @param {FamilyCount[]} families */
function familyCounts(families) {
  const counted = (/** @type {FamilyCount} */ { name, count, goal }) =>
    h(
      "li",
      "",
      termNode({ kind: "family", label: name }),
      ` ${count}`,
      goal !== null && (count < goal ? ` of ${goal}` : ", complete"),
    );
  return families.length > 0 && h("ul", { class: "families", "aria-label": "Families" }, families.map(counted));
}

/** @param {Table} table */
export function openDeck(table) {
  const [owned, keepsakes, cards] = [ownedCards(table), heldKeepsakes(table), h("div")];
  const isInForce = (/** @type {Face} */ { name }) =>
    table.rules.some((rule) => rule.name === name && rule.until === "run");
  const show = (/** @type {boolean} */ upgraded) => {
    const shown = owned.map(({ face }) => (upgraded && upgradeOf(face)) || face);
    const caption = (/** @type {string} */ _, /** @type {number} */ at) => {
      const { face, copies } = owned[at];
      return h("p", "soft", isInForce(face) ? "In force" : `×${copies}`, shown[at] !== face && ", if upgraded");
    };
    fill(
      cards,
      gallery(
        shown.map(({ name }) => name),
        caption,
      ),
    );
    toggle.setAttribute("aria-pressed", String(upgraded));
  };
  const toggle = button(["See upgrades", kbd("G")], () => show(toggle.getAttribute("aria-pressed") !== "true"), "", {
    "data-key": "G",
    "aria-keyshortcuts": "G",
    hidden: !owned.some(({ face }) => face.upgrade),
  });
  show(false);
  openSheet(
    `Your cards: ${table.piles.owned.size}`,
    [
      h("div", "deck-head tabs", familyCounts(table.families), toggle),
      cards,
      keepsakes.length > 0 && [
        h("h3", "", "Keepsakes"),
        h(
          "ul",
          "keepsakes",
          keepsakes.map((keepsake) => h("li", "", modifierNode(keepsake))),
        ),
      ],
    ],
    { kind: "wide" },
  );
}

/** The Keepsakes and the deck in small, for the end of a run. @param {Table} table */
export function buildInBrief(table) {
  /** @param {string} kind @param {string} name @param {string | null | undefined} picture @param {Child} [note] @param {string} [color] */
  const tile = (kind, name, picture, note, color) =>
    h(
      "li",
      { class: `tile tile--${kind}`, "--kw-color": color, tabindex: 0, ...inspectable(kind, name) },
      h("i", { "--image": cssUrl(picture) }, !picture && icon(kind === "card" ? "card" : "star")),
      h("span", "", name, note),
    );
  return h(
    "section",
    "build",
    h("h2", "", "What you carried"),
    familyCounts(table.families.filter(({ count }) => count > 0)),
    h(
      "ul",
      "tiles",
      heldKeepsakes(table).map(({ name, picture }) => tile("keepsake", name, pictureAddress(picture))),
      ownedCards(table).map(({ face: { name, family }, copies }) =>
        tile(
          "card",
          name,
          lookUp(book.art, name)?.inset,
          copies > 1 && `\u00a0×${copies}`,
          emblemOf("family", family ?? "")?.color,
        ),
      ),
    ),
  );
}

/** @param {ShadowView} shadow */
export function openShadow({ name, about, parts }) {
  const fate = (/** @type {string} */ _, /** @type {number} */ at) =>
    h("p", "soft", `Part ${at + 1}`, parts[at].cleared && [": ", h("b", "", "cleared")]);
  const names = parts.map((part) => part.name);
  openSheet(
    `The Shadow: ${name}`,
    [h("p", "lead", about), gallery(names, fate), h("p", "", lookUp(book.compendium.terms, "shadow")?.text)],
    { kind: "medium" },
  );
}
