// Chips for what lasts: meters, family counts, the Shadow, Habits and Keepsakes.
import { openDeck, openShadow } from "../sheets/build.js";
import { cssUrl, h, icon, kbd } from "../ui/dom.js";
import { book, inspectable, lookUp, pictureAddress, plain, rich } from "../ui/words.js";

/** @param {"meter" | "family"} kind @param {string} name @param {Child} figure @param {boolean} isMet */
function counter(kind, name, figure, isMet = false) {
  const entry = lookUp(kind === "meter" ? book.compendium.meters : book.compendium.families, name);
  const look = { class: `chip chip--${kind} ${isMet ? "is-met" : ""}`, "--kw-color": entry?.color };
  return h(
    "p",
    { ...look, tabindex: 0, ...inspectable(kind, name) },
    icon(entry?.icon ?? "tag"),
    h("span", "chip__name", name),
    " ",
    figure,
  );
}

/** @param {MeterView} meter */
function meterChip({ name, value, goal }) {
  return counter("meter", name, [h("b", "", value), goal !== null && h("small", "", `/${goal}`)]);
}

/** @param {FamilyCount} family */
function familyChip({ name, count, goal }) {
  const isMet = goal !== null && count >= goal;
  return counter("family", name, [h("b", "", count), goal !== null && !isMet && h("small", "", `/${goal}`)], isMet);
}

/** @param {string} name @param {string | null | undefined} picture @param {Record<string, string>} term */
function token(name, picture, term) {
  const look = { class: `token ${picture ? "" : "token--plain"}`, "--image": cssUrl(picture) };
  return h("p", { ...look, role: "img", "aria-label": name, tabindex: 0, ...term }, !picture && [...name][0]);
}

/** @param {RuleView} rule */
function ruleChip({ name, isCard, until, text }) {
  if (isCard && until === "run") return token(name, lookUp(book.art, name)?.inset, inspectable("card", name));
  return h(
    "p",
    "chip chip--waiting",
    icon("end"),
    h(
      "span",
      "",
      text.map((line) => [rich(line, true), " "]),
    ),
  );
}

/** @param {string} id */
function keepsakeToken(id) {
  const { name = id, picture, text = [] } = lookUp(book.compendium.keepsakes, id) ?? {};
  return token(`${name}. ${text.map(plain).join(" ")}`, pictureAddress(picture), inspectable("keepsake", id));
}

/** @param {ShadowView} shadow */
function shadowChip(shadow) {
  const left = shadow.parts.filter(({ cleared }) => !cleared).length;
  return h(
    "button",
    { class: "chip chip--shadow", "data-key": "S", "aria-keyshortcuts": "S", onclick: () => openShadow(shadow) },
    shadow.parts.map(({ name, cleared }) =>
      h("i", { class: cleared ? "is-cleared" : "", "--image": cssUrl(lookUp(book.art, name)?.inset) }),
    ),
    h("span", "sr", `The Shadow, ${left} of ${shadow.parts.length} parts left: `),
    h("span", "chip__name", shadow.name),
    kbd("S"),
  );
}

/** @param {Table} table */
export function buildChips(table) {
  return [
    h(
      "button",
      { class: "chip chip--deck", "data-key": "B", "aria-keyshortcuts": "B", onclick: () => openDeck(table) },
      icon("card"),
      h("span", "chip__name", "Deck"),
      " ",
      h("b", "", table.piles.owned.size),
      kbd("B"),
    ),
    table.shadow && shadowChip(table.shadow),
    table.meters.map(meterChip),
    table.families.filter(({ count }) => count > 0).map(familyChip),
    table.keepsakes.map(keepsakeToken),
    table.rules.map(ruleChip),
  ];
}
