// A choice between cards, or between many things. It lies where the hand does, and the rest of the table stays live.
import { cardNode } from "../ui/card.js";
import { all, fill, h, kbd } from "../ui/dom.js";
import { book, cardName, lookUp, plain, rich } from "../ui/words.js";
import { SLOT_KEYS } from "./controls.js";
import { dangerNode, verdictNode } from "./outcome.js";

const MOST_ON_THE_SLIP = 3;

/** @param {Question} choice */
export function needsOffer({ options }) {
  return options.length > MOST_ON_THE_SLIP || options.some((option) => option.card);
}

/** @param {Question} choice @returns {Child} */
export function questionOf({ source, prompt }) {
  return source ? [cardName(source, false), `: ${prompt}`] : prompt.charAt(0).toUpperCase() + prompt.slice(1);
}

/** @param {Move[]} moves those that an option can lead to @param {Table} table */
function warning(moves, table) {
  return moves.length === 1 && moves[0].preview ? verdictNode(moves[0].preview, table) : dangerNode(moves);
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

/** @param {Option} option @param {number} index @param {Table} table */
function offered({ text, card }, index, table) {
  const moves = table.moves.filter(({ action }) => action.kind === "Choose" && action.option === index);
  const [face, key] = [lookUp(book.compendium.cards, card ?? ""), SLOT_KEYS[index]];
  if (!face) return h("li", "", wordedOption(text, index, key, moves, table));
  // An option that is only the card's name is a gift. Any other says what will be done to the card.
  const deed = plain(text) === `${face.name}.` ? "Take" : plain(text).replace(/\.$/, "");
  const rules = face.rules.map((rule) => plain(rule.text)).join(" ");
  const cost = face.kind === "player" ? `${face.cost} Energy` : `Cost ${face.cost}`;
  const said = [deed === "Take" ? `Take ${face.name}` : deed, cost, warning(moves, table)?.textContent, rules]
    .filter(Boolean)
    .join(". ");
  return h(
    "li",
    "",
    h(
      "button",
      { class: "offered", "data-control": `option:${index}`, "aria-label": said, "aria-keyshortcuts": key },
      cardNode(face),
      h("span", "offered__deed on-paper", key && kbd(key), h("span", "", deed), warning(moves, table)),
    ),
  );
}

export class Offer {
  node = h("ul", { class: "offer", "aria-label": "On offer", hidden: true });
  /** Whether the player has turned from it to look at the hand. */
  isAside = false;
  #isPending = false;

  /** @param {Table} table */
  show(table) {
    const options = table.choice && needsOffer(table.choice) ? table.choice.options : [];
    this.#isPending = options.length > 0;
    fill(
      this.node,
      options.map((option, index) => offered(option, index, table)),
    );
    this.node.classList.toggle("is-crowded", options.length > 6);
    this.setAside(false);
  }

  /** @param {boolean} aside */
  setAside(aside) {
    this.isAside = aside && this.#isPending;
    this.node.hidden = aside || !this.#isPending;
  }

  /** @param {Move | undefined} armed */
  mark(armed) {
    const chosen = armed?.action.kind === "Choose" && `option:${armed.action.option}`;
    for (const option of all("[data-control]", this.node))
      option.classList.toggle("is-armed", option.dataset.control === chosen);
  }
}
