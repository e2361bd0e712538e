// A card's face.
import { count, cssUrl, h, icon } from "./dom.js";
import {
  book,
  emblemOf,
  initialOf,
  inspectable,
  isOnOrOff,
  keywordEntry,
  lookUp,
  plain,
  rich,
  termNode,
  UNBROKEN_LENGTH,
} from "./words.js";

/** @type {Record<string, string>} */
const HOOK_ICONS = {
  onDraw: "top",
  onEndOfTurn: "end",
  onPartialClear: "partial",
  onCleared: "cleared",
  onDiscarded: "discard",
};
/** The roles that a face is tagged with. @type {Record<string, string>} */
export const RANKS = { elite: "Elite", shadow: "Shadow" };
/** The icons whose keywords coat the whole of a card. */
export const COATS = ["fog", "frost", "leaf"];
const SPRIGS = 5;
const MOST_PIPS = 14;
const LONGEST_IN_TITLE_FACE = { hazard: 14, player: 11 };
const WORDY = { hazard: 135, player: 62 };

/** @typedef {{ progress?: number, first?: boolean, created?: boolean, hand?: HandCard[], id?: number }} Standing */

/** @param {Face} face @param {Standing} [standing] how it stands in the hand, if it is there @param {"div" | "button"} [tag] */
export function cardNode(face, standing = {}, tag = "div") {
  const art = lookUp(book.art, face.name);
  const length = face.rules.reduce((sum, rule) => sum + rule.label.length + plain(rule.text).length, 0);
  const classes = `card card--${face.kind} ${face.role && `card--${face.role}`} ${length > WORDY[face.kind] ? "is-wordy" : ""} ${longestWord(face.name).length > LONGEST_IN_TITLE_FACE[face.kind] ? "is-long-named" : ""}`;
  return h(
    tag,
    {
      class: `${classes} ${face.family ? "has-family" : ""} ${face.upgraded ? "is-upgraded" : ""} ${face.faceDown ? "is-face-down" : ""}`,
      "--kw-color": emblemOf("family", face.family ?? "")?.color,
      "--front": cssUrl(art?.front),
      "data-name": face.name,
    },
    h("p", "card__name", face.faceDown ? "Face down" : face.name),
    face.kind === "player" &&
      h(
        "p",
        { class: "price", ...inspectable("energy") },
        h("b", "", face.spendsAll ? "X" : face.cost),
        icon("energy"),
        h("span", "sr", " Energy"),
      ),
    face.faceDown ? backNode(face, standing) : artNode(face, art?.inset, standing),
    face.kind === "hazard"
      ? [gauge(face, standing), hooks(face)]
      : h(
          "div",
          "rules",
          face.rules.map((rule) => h("p", "", rich(rule.text))),
        ),
    face.flavor && h("p", "flavour", face.flavor),
    coatsOf(face).map(coatNode),
  );
}

/** @param {Face} face */
export function coatsOf({ keywords }) {
  return COATS.filter((coat) => keywords.some(({ name }) => keywordEntry(name)?.icon === coat));
}

/** @param {string} coat */
function coatNode(coat) {
  const sprigs = coat !== "fog" && Array.from({ length: SPRIGS }, () => icon(coat));
  return h("div", { class: `coat coat--${coat}`, "aria-hidden": "true" }, sprigs);
}

/** A hazard's cost as it is shown. @param {Face} face @param {number} [dealt] Progress to take off it */
export function costShown({ cost, faceDown }, dealt = 0) {
  return faceDown ? "?" : cost - dealt;
}

/** Marks a cost that is not as printed. @param {Face} face */
export function costClass({ cost, printed }) {
  return cost > printed ? "is-raised" : cost < printed ? "is-lowered" : "";
}

function firstMark() {
  return h("p", "first", termNode({ kind: "first", label: "1st" }));
}

/** In place of a face-down hazard's picture: the keywords that hide it. @param {Face} face @param {Standing} standing */
function backNode({ keywords }, { first }) {
  const seals = keywords.filter(({ value, applied }) => value === applied);
  const number = (/** @type {Badge} */ { name, value }) =>
    h("p", { class: "hiding", ...inspectable("keyword", name) }, h("b", "", value), name);
  return h(
    "div",
    "art",
    keywords.filter((badge) => !seals.includes(badge)).map(number),
    seals.length > 0 && h("div", "seals", seals.map(seal)),
    first && firstMark(),
  );
}

/** @param {string} text */
export function longestWord(text) {
  return text.split(/[\s-]+/).reduce((longest, word) => (word.length > longest.length ? word : longest));
}

/** @param {string} name */
export function printedCard(name) {
  const face = lookUp(book.compendium.cards, name);
  return face ? cardNode(face) : h("p", "", name);
}

/** The face that this one is upgraded to, if it can be. @param {Face} face */
export function upgradeOf({ upgrade }) {
  return lookUp(book.compendium.cards, upgrade ?? "");
}

/** @param {string[]} names @param {(name: string, index: number) => Child} [caption] */
export function gallery(names, caption) {
  return h(
    "ul",
    "gallery",
    names.map((name, index) => h("li", "", printedCard(name), caption?.(name, index))),
  );
}

/** @param {Badge} badge */
function badgeLabel({ name, value, applied }) {
  const isCounted = COATS.includes(keywordEntry(name)?.icon ?? "");
  return value === 1 && !isCounted && (!applied || isOnOrOff(name)) ? name : `${name} ${value}`;
}

/** @param {Face} face @param {string | null | undefined} inset @param {Standing} standing */
function artNode(face, inset, standing) {
  const applied = face.keywords.filter((badge) => badge.applied);
  const printed = face.keywords.filter((badge) => !badge.applied);
  const isCreated = standing.created && !(face.role in RANKS);
  return h(
    "div",
    {
      class: `art ${inset ? "" : "art--plain"} ${applied.map(({ name }) => `art--${keywordEntry(name)?.icon}`).join(" ")}`,
      "--image": cssUrl(inset),
      "data-initial": inset ? null : initialOf(face.name),
    },
    applied.length > 0 && h("div", "seals", applied.map(seal)),
    face.role in RANKS && h("p", { class: "rank", ...inspectable(face.role) }, RANKS[face.role]),
    standing.first && firstMark(),
    (printed.length > 0 || face.family || isCreated) &&
      h(
        "ul",
        "tags",
        face.family && h("li", "", termNode({ kind: "family", label: face.family })),
        isCreated && h("li", "", termNode({ kind: "created", label: "Created" })),
        printed.map((badge) => h("li", "", termNode({ kind: "keyword", label: badgeLabel(badge), ref: badge.name }))),
      ),
  );
}

/** @param {Badge} badge */
function seal(badge) {
  const entry = keywordEntry(badge.name);
  const shape = entry?.icon ?? "tag";
  return h(
    "p",
    {
      class: `seal seal--${shape}`,
      "--kw-color": entry?.color,
      "data-keyword": badge.name,
      ...inspectable("keyword", badge.name),
    },
    icon(shape),
    h("span", "", badgeLabel(badge)),
  );
}

/** Names the other cards that cause a tax. @param {Tax} tax @param {Standing} standing */
function causeOf(tax, { hand = [], id }) {
  const others = hand.filter((card) => card.id !== id && tax.causedBy.includes(card.id));
  if (!others.length) return "";
  return `from ${others.length === 1 ? others[0].face.name : count(others.length, "card")}`;
}

/** @param {Face} face @param {Standing} standing */
function gauge(face, standing) {
  const dealt = standing.progress ?? 0;
  const needed = Math.max(1, face.cost); // even a hazard that costs nothing waits for some Progress
  const taxes = face.taxes.map((tax) => {
    const label = `${tax.amount < 0 ? "−" : "+"}\u00a0${Math.abs(tax.amount)} ${tax.label}`;
    const entry = keywordEntry(tax.label);
    const cause = !face.keywords.some((badge) => badge.name === tax.label) && causeOf(tax, standing);
    return [
      " ",
      h(
        "b",
        {
          class: `kw kw--keyword ${label.length <= UNBROKEN_LENGTH ? "is-short" : ""}`,
          "--kw-color": entry?.color,
          ...(entry ? inspectable("keyword", tax.label) : inspectable("modifier", tax.label)),
        },
        label,
      ),
      cause && h("small", "", cause),
    ];
  });
  const taxPips = face.taxes.flatMap((tax) =>
    Array(Math.max(0, Math.min(tax.amount, MOST_PIPS))).fill(keywordEntry(tax.label)),
  );
  const pip = (/** @type {number} */ index) => {
    const entry = taxPips[index - face.cost + taxPips.length];
    return h(
      "i",
      { class: `pip ${index < dealt ? "is-dealt" : ""}`, "--kw-color": entry?.color },
      entry && icon(entry.icon),
    );
  };
  return h(
    "div",
    "gauge",
    h(
      "p",
      {
        class: `cost ${costClass(face)}`,
        ...inspectable("cost"),
      },
      h("span", "sr", "Cost "),
      h("b", "", costShown(face)),
    ),
    h(
      "p",
      "gauge__sum",
      taxes.length ? [face.printed, taxes] : h("span", "", face.faceDown ? "cannot be aimed at" : "to clear"),
    ),
    h("p", "gauge__count", h("span", "sr", "Progress "), dealt, h("ins"), `/${face.faceDown ? "?" : needed}`),
    h(
      "div",
      {
        class: `pips ${needed > MOST_PIPS ? "pips--bar" : ""}`,
        "--dealt": dealt,
        "--needed": needed,
        "aria-hidden": "true",
      },
      needed <= MOST_PIPS && Array.from({ length: face.faceDown ? face.cost : needed }, (_, index) => pip(index)),
    ),
  );
}

/** @param {Face} face */
function hooks(face) {
  const hook = (/** @type {Rule} */ rule) =>
    h(
      "div",
      { class: `hook hook--${rule.when} ${rule.dormant ? "is-dormant" : ""}` },
      h("dt", inspectable(rule.when), rule.when in HOOK_ICONS && icon(HOOK_ICONS[rule.when]), rule.label),
      " ",
      h("dd", "", rich(rule.text)),
    );
  return face.rules.length > 0 && h("dl", "hooks", face.rules.map(hook));
}

/** Everything on a card, for a screen reader. @param {Pick<HandCard, "face"> & Partial<HandCard>} card @param {HandCard[]} [hand] */
export function spoken({ face, progress, first, created, id, unplayable }, hand) {
  const taxes = face.taxes.map((tax) =>
    `${tax.amount < 0 ? "minus" : "plus"} ${Math.abs(tax.amount)} for ${tax.label} ${causeOf(tax, { hand, id })}`.trim(),
  );
  const cost =
    face.kind === "player"
      ? `${face.spendsAll ? "all" : face.cost} Energy`
      : face.faceDown
        ? "cost unknown, cannot be aimed at"
        : `hazard, cost ${face.cost}${taxes.length ? ` (${[face.printed, ...taxes].join(" ")})` : ""}`;
  const facts = [
    face.name,
    cost,
    face.family,
    RANKS[face.role] ?? (created && "created in play"),
    progress && `${progress} Progress`,
    first && "first hazard",
    ...face.keywords.filter(({ applied }) => applied || !face.faceDown).map(badgeLabel),
  ];
  const rules = face.rules.map((rule) => `${rule.label && `${rule.label}: `}${plain(rule.text)}`);
  return [`${facts.filter(Boolean).join(", ")}.`, ...rules, unplayable].filter(Boolean).join(" ");
}
