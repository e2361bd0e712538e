// A choice between cards, or between many things. It lies where the hand does, and the rest of the table stays live.
import { all, fill, h, kbd } from "../ui/dom.js";
import { book, cardName, lookUp, rich } from "../ui/words.js";
import { answersInHand, SLOT_KEYS } from "./controls.js";
import { isGift, omen, pictureOf } from "./options.js";
import { dangerNode, verdictNode } from "./outcome.js";

const MOST_ON_THE_SLIP = 3;
const MOST_IN_FULL = 6;
const MOST_IN_A_ROW = 8;

/** @param {Option} option */
function hasPicture({ faces, keepsake }) {
  return faces.length > 0 || keepsake !== null;
}

/** Where the waiting choice is answered, if there is one. @param {Table} table */
export function placeOfChoice(table) {
  const options = table.choice?.options;
  if (!options) return undefined;
  if (answersInHand(table).size) return "hand";
  return options.length > MOST_ON_THE_SLIP || options.some(hasPicture) ? "offer" : "slip";
}

/** @param {Question} choice @returns {Child} */
export function questionOf({ source, prompt }) {
  return source && source !== prompt
    ? [lookUp(book.compendium.cards, source) ? cardName(source, false) : source, `: ${prompt}`]
    : prompt.charAt(0).toUpperCase() + prompt.slice(1);
}

/** A loss that follows every answer is told once, or it would read as the price of each. @param {Table} table */
export function sharedLoss(table) {
  const first = table.choice && table.moves[0]?.preview;
  const isAlike = (/** @type {Move} */ { preview }) =>
    !preview?.verdict && String(preview?.hpSpan) === String(first?.hpSpan);
  if (!first || !table.moves.every(isAlike)) return undefined;
  const node = verdictNode(first, table);
  node?.append(first.hpSpan[0] === first.hpSpan[1] ? " either way" : " later, either way");
  return node;
}

/** @param {Move[]} moves those that an option can lead to @param {Table} table */
function warning(moves, table) {
  const preview = moves.length === 1 && moves[0].preview;
  if (!preview) return dangerNode(moves);
  return sharedLoss(table) ? undefined : verdictNode(preview, table);
}

/** @param {Words} words @param {number} index @param {string | undefined} key @param {Move[]} moves @param {Table} table */
export function wordedOption(words, index, key, moves, table) {
  return h(
    "button",
    { class: "button option", "data-control": `option:${index}`, disabled: !moves.length, "aria-keyshortcuts": key },
    key && kbd(key),
    h("span", "", rich(words), " ", warning(moves, table)),
  );
}

/** @param {Option} option @param {number} index @param {Table} table @param {boolean} asUpgraded */
function offered(option, index, table, asUpgraded) {
  const moves = table.moves.filter(({ action }) => action.kind === "Choose" && action.option === index);
  const key = SLOT_KEYS[index];
  if (!table.choice?.options.some(hasPicture))
    return h("li", "on-paper", wordedOption(option.text, index, key, moves, table));
  const { kind, shown, said, deed, note, color } = pictureOf(option, table, moves[0]?.preview, asUpgraded);
  const label = [`${deed}:`, said, note, warning(moves, table)?.textContent].filter(Boolean).join(" ");
  return h(
    "li",
    `offer__${kind}`,
    h(
      "button",
      { class: "offered", "data-control": `option:${index}`, "aria-label": label, "aria-keyshortcuts": key },
      h("span", "offered__face", shown),
      h(
        "span",
        { class: "offered__deed on-paper", "--kw-color": color },
        h("span", "", key && kbd(key), " ", deed),
        note && [" ", h("small", "", note)],
        warning(moves, table),
      ),
    ),
  );
}

export class Offer {
  node = h("ul", { class: "offer", "aria-label": "On offer", hidden: true });
  /** Whether the player has turned from it to look at the hand. */
  isAside = false;
  /** Whether the cards that it gives are shown as they would be once upgraded. */
  showsUpgrades = false;
  /** The position, while it has an offer. @type {Table | undefined} */
  #table;

  get hasUpgrades() {
    return Boolean(this.#table?.choice?.options.some((option) => isGift(option) && option.faces[0].upgrade));
  }

  /** @param {Table} table */
  show(table) {
    this.#table = placeOfChoice(table) === "offer" ? table : undefined;
    this.showUpgrades(false);
  }

  /** @param {boolean} shown */
  showUpgrades(shown) {
    const table = this.#table;
    const options = table?.choice?.options ?? [];
    this.showsUpgrades = shown && this.hasUpgrades;
    fill(
      this.node,
      table && options.map((option, index) => offered(option, index, table, this.showsUpgrades)),
      table?.turn === 0 &&
        table.shadow &&
        options.some(({ keepsake }) => keepsake) &&
        h("li", "offer__omen", omen(table.shadow)),
    );
    const tiles = this.node.childElementCount;
    this.node.classList.toggle("is-crowded", options.length > MOST_IN_FULL);
    this.node.style.setProperty("--tiles", String(tiles));
    this.node.style.setProperty("--in-a-row", String(Math.ceil(tiles / Math.ceil(tiles / MOST_IN_A_ROW)) || 0));
    this.setAside(false);
  }

  /** @param {boolean} aside */
  setAside(aside) {
    this.isAside = aside && Boolean(this.#table?.hand.length);
    this.node.hidden = this.isAside || !this.#table;
  }

  /** @param {Move | undefined} armed */
  mark(armed) {
    const chosen = armed?.action.kind === "Choose" && `option:${armed.action.option}`;
    for (const option of all("[data-control]", this.node))
      option.classList.toggle("is-armed", option.dataset.control === chosen);
  }
}
