// The board of cards that are known to come next, and the buttons for the abilities in force.
import { costClass, spoken } from "../ui/card.js";
import { cssUrl, h, icon, kbd, refill } from "../ui/dom.js";
import { inspectCard } from "../ui/inspect.js";
import { book, emblemOf, inspectable, keywordEntry, lookUp, plain, termNode } from "../ui/words.js";

const ABILITY_KEYS = [..."TYU"];
const MOST_IN_A_ROW = 4;

/** @typedef {"hazards" | "cards"} Side */

export class Upcoming {
  #title = h("h2", "upcoming__title");
  #rows = {
    hazards: h("ol", { class: "upcoming__row", "aria-label": "Next hazards" }),
    cards: h("ol", { class: "upcoming__row upcoming__row--yours", "aria-label": "Your next cards" }),
  };
  #abilities = h("div", "upcoming__abilities");
  /** @type {BoardView | null} */
  #board = null;
  node = h(
    "section",
    { class: "upcoming on-dark", hidden: true },
    this.#title,
    Object.values(this.#rows),
    this.#abilities,
  );

  /** Returns the board in words if it has changed, for a screen reader. @param {Table} table */
  show({ board, abilities, moves, piles }) {
    const before = inWords(this.#board);
    this.#board = board;
    this.node.hidden = !board && !abilities.length;
    if (this.node.hidden) return "";
    this.node.setAttribute("aria-label", board?.name ?? "Abilities");
    for (const part of [this.#title, ...Object.values(this.#rows)]) part.hidden = !board;
    if (board) {
      const beyond = piles.world.size > board.hazards.length ? "Not shown yet" : "No more hazards";
      refill(this.#title, board.name);
      refill(this.#rows.hazards, this.#entries("hazards", board.then ? `Then ${board.then}` : "", beyond));
      refill(this.#rows.cards, this.#entries("cards", "", "Your next card is not shown"));
    }
    const usable = moves.flatMap(({ action }) => (action.kind === "Activate" ? [action.ability] : []));
    refill(
      this.#abilities,
      abilities.map((ability, index) => abilityButton(ability, index, usable.includes(index))),
    );
    return inWords(board) === before ? "" : inWords(board);
  }

  /** @param {Side} side @param {string} after what follows the cards @param {string} ifEmpty */
  #entries(side, after, ifEmpty) {
    const faces = this.#board?.[side] ?? [];
    const more = faces.length - MOST_IN_A_ROW;
    const note = more > 0 ? `${more} more` : after || (!faces.length && ifEmpty);
    // A row that looks the same keeps its nodes, so the face is looked up when it is asked for.
    const open = (/** @type {number} */ index) => this.#board && inspectCard(this.#board[side][index]);
    return [
      faces.slice(0, MOST_IN_A_ROW).map((face, index) =>
        h(
          "li",
          "",
          entry(face, () => open(index)),
        ),
      ),
      note && h("li", "upcoming__note", note),
    ];
  }
}

/** @param {Face} face @param {() => void} onclick */
function entry(face, onclick) {
  const isHazard = face.kind === "hazard";
  const marks = face.keywords.filter(({ applied }) => applied);
  const printed = face.keywords.filter(({ applied }) => !applied);
  return h(
    "button",
    { class: "upcoming__entry", "aria-label": spoken({ face }, []), onclick },
    h("i", { "--image": cssUrl(lookUp(book.art, face.name)?.inset), ...inspectable("card", face.name) }),
    h(
      "span",
      { class: "upcoming__name", ...inspectable("card", face.name) },
      face.name,
      marks.map(({ name, value }) => [" ", termNode({ kind: "keyword", label: `${name} ${value}`, ref: name })]),
    ),
    printed.map(({ name }) =>
      h(
        "span",
        { class: "upcoming__keyword", ...inspectable("keyword", name) },
        icon(keywordEntry(name)?.icon ?? "tag"),
      ),
    ),
    isHazard && h("b", `upcoming__cost ${costClass(face)}`, face.cost),
    !isHazard && face.cost > 0 && h("b", "upcoming__cost upcoming__cost--energy", face.cost),
  );
}

/** @param {AbilityView} ability @param {number} index @param {boolean} isUsable */
function abilityButton({ name, energy, meterCosts, text, used, limit, usesLeft }, index, isUsable) {
  const meters = Object.entries(meterCosts);
  const prices = [...(energy ? [`${energy} Energy`] : []), ...meters.map(([meter, amount]) => `${amount} ${meter}`)];
  const key = ABILITY_KEYS[index];
  const left = limit > 1 && !used && `${usesLeft} of ${limit} left`;
  return h(
    "button",
    {
      class: `button ability ${used ? "is-used" : ""}`,
      "data-control": `ability:${index}`,
      "data-key": key,
      "aria-keyshortcuts": key,
      "aria-label": `${[name, ...prices].join(", ")}${used ? ", used this turn" : left ? `, ${left} this turn` : ""}. ${plain(text)}`,
      disabled: !isUsable,
    },
    used && icon("cleared"),
    h("span", "ability__name", name, left && h("small", "", left)),
    energy > 0 && h("b", "ability__price", icon("energy"), energy),
    meters.map(([meter, amount]) => h("b", "ability__price", icon(emblemOf("meter", meter)?.icon ?? "tag"), amount)),
    key && kbd(key),
  );
}

/** @param {BoardView | null} board */
function inWords(board) {
  if (!board) return "";
  const hazards = board.hazards.map(({ name, cost }) => `${name}, cost ${cost}`);
  const ahead = [...hazards, ...(board.then ? [board.then] : [])].join("; then ");
  const yours = board.cards.map(({ name }) => name).join(", then ");
  return `${board.name}: ${ahead || "no hazard is shown"}. ${yours ? `You draw ${yours}.` : ""}`.trim();
}
