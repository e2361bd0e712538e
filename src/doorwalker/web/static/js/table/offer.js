// A choice between cards, or between many things. It lies where the hand does, and the rest of the table stays live.
import { cardNode } from "../ui/card.js";
import { all, fill, h, kbd } from "../ui/dom.js";
import { book, cardName, lookUp, modifierNode, plain, rich } from "../ui/words.js";
import { SLOT_KEYS } from "./controls.js";
import { dangerNode, verdictNode } from "./outcome.js";

const MOST_ON_THE_SLIP = 3;

/** @param {Question} choice */
export function needsOffer({ options }) {
  return options.length > MOST_ON_THE_SLIP || options.some(({ faces, keepsake }) => faces.length || keepsake);
}

/** @param {Question} choice @returns {Child} */
export function questionOf({ source, prompt }) {
  return source
    ? [lookUp(book.compendium.cards, source) ? cardName(source, false) : source, `: ${prompt}`]
    : prompt.charAt(0).toUpperCase() + prompt.slice(1);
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

/** What taking the card does to the count of its family. @param {Face} face @param {Table} table */
function familyStep({ family }, { families }) {
  const held = families.find(({ name }) => name === family);
  if (!held?.count) return "";
  return held.count + 1 === held.goal ? `: completes ${family}` : `: ${family} ${held.count + 1}`;
}

/** @param {Face} face */
function inWords({ name, kind, cost, family, rules }) {
  const price = kind === "player" ? `${cost} Energy` : `Cost ${cost}`;
  const text = rules.map((rule) => `${rule.label && `${rule.label}: `}${plain(rule.text)}`).join(" ");
  return [name, price, family, text].filter(Boolean).join(". ");
}

/** @param {Option} option @param {Table} table @returns {{ shown: Child, deed: string, said: string } | undefined} */
function pictured({ text, faces, keepsake }, table) {
  const [words, held] = [plain(text).replace(/\.$/, ""), lookUp(book.compendium.keepsakes, keepsake ?? "")];
  if (held) {
    const shown = h("span", "offered__keepsake on-paper", modifierNode(held));
    return { shown, deed: "Take", said: `Take ${held.name}. ${held.text.map(plain).join(" ")}` };
  }
  const told = faces.map(inWords).join(" ");
  if (faces.length > 1) {
    const shown = h(
      "span",
      "offered__way",
      faces.map((face) => h("span", "", cardNode(face))),
    );
    return { shown, deed: words.split(": ")[0], said: `${words}. ${told}` };
  }
  if (!faces.length) return undefined;
  // An option that is only the card's name is a gift. Any other says what will be done to the card.
  const isGift = words === faces[0].name;
  const deed = isGift ? `Take${familyStep(faces[0], table)}` : words;
  return {
    shown: cardNode(faces[0]),
    deed,
    said: isGift ? `Take ${told}${familyStep(faces[0], table)}` : `${deed}. ${told}`,
  };
}

/** @param {Option} option @param {number} index @param {Table} table */
function offered(option, index, table) {
  const moves = table.moves.filter(({ action }) => action.kind === "Choose" && action.option === index);
  const [picture, key] = [pictured(option, table), SLOT_KEYS[index]];
  if (!picture) return h("li", "", wordedOption(option.text, index, key, moves, table));
  const said = [picture.said, warning(moves, table)?.textContent].filter(Boolean).join(" ");
  return h(
    "li",
    "",
    h(
      "button",
      { class: "offered", "data-control": `option:${index}`, "aria-label": said, "aria-keyshortcuts": key },
      picture.shown,
      h("span", "offered__deed on-paper", key && kbd(key), h("span", "", picture.deed), warning(moves, table)),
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
