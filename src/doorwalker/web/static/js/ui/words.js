// Rules text, with its terms marked, and the book in which those terms are looked up.

import { cssUrl, h, icon } from "./dom.js";
import { pictureUrl, sharedPicture } from "./pictures.js";

/** @type {Record<string, string>} */
const TERM_ICONS = {
  progress: "progress",
  energy: "energy",
  hp: "hp",
  damage: "damage",
  brace: "brace",
  guard: "guard",
};

export const UNBROKEN_LENGTH = 14; // a term this short stays on one line with its icon

/** @type {Book} */
export let book = {
  compendium: {
    cards: {},
    keywords: {},
    terms: {},
    pools: {},
    modifiers: [],
    rules: [],
    deck: [],
    acts: [],
    meters: {},
    families: {},
    keepsakes: {},
    inReach: [],
  },
  art: {},
};

/** The world whose cards and keywords the page is speaking of. @param {Book} opened */
export function openBook(opened) {
  book = opened;
}

/** Authors choose the keys, so "constructor" must not find anything. @template T @param {Record<string, T>} table @param {string} key */
export function lookUp(table, key) {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** @param {string} name */
export function keywordEntry(name) {
  return lookUp(book.compendium.keywords, name);
}

/** Whether a keyword neither fades nor adds up, so that its value tells nothing. @param {string} name */
export function isOnOrOff(name) {
  const entry = keywordEntry(name);
  return Boolean(entry?.persistent && !entry.addsUp);
}

/** The icon, colour and help of a keyword, a meter or a family. @param {string} kind @param {string} name */
export function emblemOf(kind, name) {
  const { keywords, meters, families } = book.compendium;
  return lookUp(lookUp({ keyword: keywords, meter: meters, family: families }, kind) ?? {}, name);
}

/** @param {string | null | undefined} picture an address, or a shared picture's key */
export function pictureAddress(picture) {
  return picture && (picture.startsWith("/") ? picture : sharedPicture(picture));
}

/** Attributes that make an element answer to the inspector. @param {string} kind @param {string} [ref] */
export function inspectable(kind, ref = "") {
  return { "data-term": kind, "data-ref": ref };
}

/** @param {Term} term @param {boolean} [focusable] */
export function termNode({ kind, label, ref }, focusable = false) {
  const keyword = emblemOf(kind, ref || label);
  const iconName = keyword?.icon ?? TERM_ICONS[kind];
  const attributes = {
    class: `kw kw--${kind} ${iconName && label.length <= UNBROKEN_LENGTH ? "is-short" : ""}`,
    ...inspectable(kind, ref || label),
    "--kw-color": keyword?.color,
  };
  const words = ref && label === `${ref} 1` && isOnOrOff(ref) ? ref : label;
  return h("b", { ...attributes, tabindex: focusable ? 0 : null }, iconName && icon(iconName), words);
}

/** Cards and keywords can take the focus where nothing around them opens the inspector. @param {Words} words */
export function rich(words, focusable = false) {
  return words.map((part) =>
    typeof part === "string" ? part : termNode(part, focusable && ["card", "keyword"].includes(part.kind)),
  );
}

/** @param {Words} words */
export function plain(words) {
  return words.map((part) => (typeof part === "string" ? part : part.label)).join("");
}

/** @param {string} name */
export function cardName(name, focusable = true) {
  return termNode({ kind: "card", label: name }, focusable);
}

/** Each name once, with its number of copies. @param {string[]} names */
export function cardNames(names) {
  const copies = (/** @type {string} */ name) => names.filter((other) => other === name).length;
  return [...new Set(names)].map((name, index) => [
    index > 0 && ", ",
    cardName(name),
    copies(name) > 1 && `\u00a0×${copies(name)}`,
  ]);
}

/** @param {Entry[]} entries */
export function entryList(entries, classes = "") {
  return h(
    "dl",
    `entries ${classes}`,
    entries.map(({ title, text }) => h("div", "", h("dt", "", title), h("dd", "", text))),
  );
}

/** @param {ModifierView} modifier */
export function modifierNode({ name, flavor, picture, text }) {
  const address = pictureAddress(picture);
  return h(
    "span",
    "modifier",
    address && h("img", { src: pictureUrl(address), alt: "" }),
    h(
      "span",
      "",
      h("strong", "", name),
      text.map((line) => [rich(line), " "]),
      flavor && h("i", "", flavor),
    ),
  );
}

/** The letter that stands in for a missing picture. @param {string} name */
export function initialOf(name) {
  return [...name.replace(/^(The|An?) (?=\S)/, "")][0];
}

/** Attributes that show a card's picture on a small element, or else its initial. @param {string} name */
export function thumbnailOf(name) {
  const inset = lookUp(book.art, name)?.inset;
  return { "--image": cssUrl(inset), "data-initial": inset ? null : initialOf(name), "aria-hidden": "true" };
}
