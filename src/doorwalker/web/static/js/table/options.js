// How each option of an offer looks, and what a screen reader is told of it.
import { openShadow } from "../sheets/build.js";
import { cardNode, spoken, upgradeOf } from "../ui/card.js";
import { cssUrl, h } from "../ui/dom.js";
import { book, emblemOf, lookUp, modifierNode, plain, rich, thumbnailOf } from "../ui/words.js";

/**
 * `deed` names what choosing does, and `note` adds to it. `said` describes what is `shown`.
 * @typedef {{ kind: string, shown: Child, said: string, deed: string, note?: string, color?: string }} Picture
 */

/** @param {ModifierView} keepsake @returns {Picture} */
function keepsakePicture(keepsake) {
  const shown = h("span", "offered__paper on-paper", modifierNode(keepsake));
  return { kind: "keepsake", shown, deed: "Take", said: `${keepsake.name}. ${keepsake.text.map(plain).join(" ")}` };
}

/** @param {Option} option @returns {Picture} */
function wayPicture({ text, faces }) {
  const shown = h(
    "span",
    "offered__way",
    faces.map((face) => h("span", "", cardNode(face))),
  );
  return {
    kind: "way",
    shown,
    deed: plain(text).split(": ")[0],
    said: faces.map((face) => spoken({ face })).join(" "),
  };
}

/** @param {Face} face @param {Table} table @param {Preview | null | undefined} preview @param {boolean} asUpgraded @returns {Picture} */
function giftPicture(face, { families }, preview, asUpgraded) {
  const arrivesUpgraded = preview?.upgraded.includes(face.upgrade ?? "");
  const shown = ((arrivesUpgraded || asUpgraded) && upgradeOf(face)) || face;
  const { name, count = 0, goal = null } = families.find((each) => each.name === face.family) ?? {};
  const completes = count + 1 === goal;
  const step = completes
    ? `Completes ${name}`
    : name && `${name} ${count + 1}${goal && count < goal ? ` of ${goal}` : ""}`;
  return {
    kind: completes ? "completing" : "gift",
    shown: cardNode(shown),
    said: spoken({ face: shown }),
    deed: "Take",
    note: shown !== face && !arrivesUpgraded ? "Shown as if upgraded" : step,
    color: emblemOf("family", name ?? "")?.color,
  };
}

/** What an upgrade replaces. @param {Face} before @param {Face} after */
function whatItWas(before, after) {
  const lines = (/** @type {Face} */ { rules }) => rules.map((rule) => plain(rule.text));
  const changed = lines(before).filter((line) => !lines(after).includes(line));
  const was = [...(before.cost === after.cost ? [] : [`${before.cost} Energy.`]), ...changed];
  return was.length
    ? `Was: ${was.join(" ")}`
    : `Adds: ${lines(after)
        .filter((line) => !lines(before).includes(line))
        .join(" ")}`;
}

/** Something is done to a card, and the words say what. @param {Option} option @param {Table} table @returns {Picture} */
function pickPicture({ text, faces: [face], cardId }, { piles, hand }) {
  const named = text.find((part) => typeof part !== "string" && part.kind === "card");
  const before = lookUp(book.compendium.cards, plain(named ? [named] : []));
  const deed = plain(text.filter((part) => part !== named))
    .replace(/ *\.$/, "")
    .replace(/ +/g, " ");
  const copies = new Map(piles.owned.rest).get(face.name);
  const held = hand.find(({ id }) => id === cardId);
  const isUpgrade = before?.upgrade === face.name;
  const note =
    before && isUpgrade ? whatItWas(before, face) : copies && cardId === null ? `You own ${copies}` : undefined;
  return {
    kind: speaksOf(text, "destroy") ? "loss" : "pick",
    shown: cardNode(face, { ...held, hand }),
    said: spoken({ ...held, face, unplayable: null }, hand),
    deed,
    note,
  };
}

/** @param {Words} text @param {string} kind */
function speaksOf(text, kind) {
  return text.some((part) => typeof part !== "string" && part.kind === kind);
}

/** An option with no card of its own, among others that have one. @param {Words} text @param {Table} table @returns {Picture} */
function wordsPicture(text, { piles }) {
  const upgradable = piles.owned.rest.filter(([name]) => lookUp(book.compendium.cards, name)?.upgrade);
  const fan = upgradable.slice(0, 3).map(([name]) => h("i", { "--image": cssUrl(lookUp(book.art, name)?.inset) }));
  const shown = h(
    "span",
    "offered__paper on-paper",
    speaksOf(text, "upgrade") && h("span", "fan", fan),
    h("span", "", rich(text)),
  );
  return { kind: "words", shown, said: plain(text), deed: "Instead" };
}

/** Whether the option is only a card's name, which is how a card is given. @param {Option} option */
export function isGift({ text, faces }) {
  return faces.length === 1 && plain(text) === `${faces[0].name}.`;
}

/** @param {Option} option @param {Table} table @param {Preview | null | undefined} preview @param {boolean} asUpgraded */
export function pictureOf(option, table, preview, asUpgraded) {
  const keepsake = lookUp(book.compendium.keepsakes, option.keepsake ?? "");
  if (keepsake) return keepsakePicture(keepsake);
  if (isGift(option)) return giftPicture(option.faces[0], table, preview, asUpgraded);
  if (option.faces.length > 1) return wayPicture(option);
  return option.faces.length ? pickPicture(option, table) : wordsPicture(option.text, table);
}

/** What the run is heading for, shown beside its first choice. @param {ShadowView} shadow */
export function omen(shadow) {
  const part = (/** @type {ShadowPart} */ { name }) =>
    h("i", thumbnailOf(name), h("b", "", lookUp(book.compendium.cards, name)?.cost));
  return h(
    "button",
    { class: "omen on-dark", onclick: () => openShadow(shadow) },
    h("span", { class: "omen__parts", "aria-hidden": "true" }, shadow.parts.map(part)),
    h(
      "span",
      "omen__words",
      h("small", "", "The Shadow that waits "),
      h("strong", "", shadow.name),
      " ",
      shadow.about,
      " ",
      h("u", "", "See its parts"),
    ),
  );
}
