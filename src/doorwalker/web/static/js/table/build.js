// Chips for what lasts: the deck, the Shadow, meters, family counts, Keepsakes and Habits.
import { openDeck, openShadow } from "../sheets/build.js";
import { cssUrl, h, icon, kbd } from "../ui/dom.js";
import {
  book,
  emblemOf,
  initialOf,
  inspectable,
  lookUp,
  pictureAddress,
  plain,
  rich,
  thumbnailOf,
} from "../ui/words.js";

// A meter shows a limit up to this one, which play is likely to reach.
const NEAR_LIMIT = 12;

/** @param {"meter" | "family" | "keyword"} kind @param {string} name @param {Child} figure @param {number} filled from 0 to 1 */
function counter(kind, name, figure, filled) {
  const entry = emblemOf(kind, name);
  const look = { class: `chip chip--${kind} ${filled >= 1 ? "is-met" : ""}`, "--kw-color": entry?.color };
  return h(
    "p",
    { ...look, "--filled": filled, tabindex: 0, ...inspectable(kind, name) },
    icon(entry?.icon ?? "tag"),
    h("span", "chip__name", name),
    " ",
    figure,
  );
}

/** @param {number} goal */
function outOf(goal) {
  return h("small", "chip__goal", h("span", "sr", " of "), h("span", { "aria-hidden": "true" }, "/"), goal);
}

/** A pick is counted down to only while there are acts to earn it in. @param {MeterView} meter @param {Table} table */
function meterChip({ name, value, goal, since, goalIsPick, most }, { stage }) {
  if (goal === null || (goalIsPick && stage !== "acts"))
    return counter("meter", name, [h("b", "", value), most <= NEAR_LIMIT && outOf(most)], 0);
  const ahead = goalIsPick ? h("small", "", ` · pick in ${goal - value}`) : outOf(goal);
  return counter("meter", name, [h("b", "", value), ahead], (value - since) / (goal - since));
}

/** @param {KeywordCount} keyword */
function keywordChip({ name, inHand, cards }) {
  return counter("keyword", name, [h("b", "", inHand), h("small", "", ` in hand · you own ${cards}`)], 0);
}

/** @param {FamilyCount} family */
function familyChip({ name, count: owned, goal }) {
  const rest = goal !== null && (owned < goal ? outOf(goal) : [icon("cleared"), h("span", "sr", ", complete")]);
  return counter("family", name, [h("b", "", owned), rest], goal ? Math.min(1, owned / goal) : 0);
}

/**
 * A lasting rule of the player's own, by its picture.
 * @param {"card" | "keepsake"} kind @param {string} ref @param {string} name @param {string | null | undefined} picture @param {Words[]} text
 */
function token(kind, ref, name, picture, text) {
  return h(
    "p",
    { class: `chip token token--${kind}`, "data-source": name, tabindex: 0, ...inspectable(kind, ref) },
    h("i", { "--image": cssUrl(picture), "aria-hidden": "true" }, !picture && initialOf(name)),
    h("span", "chip__name", name),
    h("span", "sr", `, ${kind === "card" ? "Habit" : "Keepsake"}. ${text.map(plain).join(" ")}`),
  );
}

/** For what is about to happen, or holds only for a while. @param {Child} words */
export function waitingChip(words) {
  return h("p", "chip chip--waiting", icon("end"), h("span", "", words));
}

/** @param {RuleView} rule */
function ruleChip({ name, isCard, until, text }) {
  if (isCard && until === "run") return token("card", name, name, lookUp(book.art, name)?.inset, text);
  const lines = text.map((line) => [rich(line, true), " "]);
  return waitingChip(lines);
}

/** @param {string} id */
function keepsakeToken(id) {
  const { name = id, picture, text = [] } = lookUp(book.compendium.keepsakes, id) ?? {};
  return token("keepsake", id, name, pictureAddress(picture), text);
}

/** @param {ShadowView} shadow */
function shadowChip(shadow) {
  const left = shadow.parts.filter(({ cleared }) => !cleared).length;
  return h(
    "button",
    { class: "chip chip--shadow", "data-key": "S", "aria-keyshortcuts": "S", onclick: () => openShadow(shadow) },
    shadow.parts.map(({ name, cleared }) => h("i", { class: cleared ? "is-cleared" : "", ...thumbnailOf(name) })),
    h("span", "sr", `The Shadow, ${left} of ${shadow.parts.length} parts left: `),
    h("span", "chip__name", shadow.name),
    kbd("S"),
  );
}

/** A chip that looks the same outlives its position, so the deck is read when it is opened. @param {() => Table} tableNow */
export function buildChips(tableNow) {
  const table = tableNow();
  return [
    h(
      "button",
      { class: "chip chip--deck", "data-key": "B", "aria-keyshortcuts": "B", onclick: () => openDeck(tableNow()) },
      icon("card"),
      h("span", "chip__name", "Deck"),
      " ",
      h("b", "", table.piles.owned.size),
      kbd("B"),
    ),
    table.shadow && shadowChip(table.shadow),
    table.meters.map((meter) => meterChip(meter, table)),
    table.borne.map(keywordChip),
    table.families.filter(({ count }) => count > 0).map(familyChip),
    table.keepsakes.map(keepsakeToken),
    table.rules.map(ruleChip),
  ];
}
