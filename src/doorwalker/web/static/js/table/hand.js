// The row of slots.
import { cardNode, spoken } from "../ui/card.js";
import { all, h, icon, kbd, one, refill } from "../ui/dom.js";
import { termNode } from "../ui/words.js";

export const SLOT_KEYS = [..."1234567890-="];
const MOST_COLUMNS = 8;
const WRAPPED_COLUMNS = 6;

export class Hand {
  slots = h("ol", { class: "slots", "aria-label": "Your hand" });
  share = h("p", "share on-paper");
  node = h("div", "hand", this.slots, this.share);
  /** A slot is rebuilt only when its card changes. @type {Map<number, { drawnFrom: string, slot: HTMLElement }>} */
  #built = new Map();

  /** @param {Table} table */
  show(table) {
    const { hand, handSize } = table;
    const hazards = hand.filter((card) => card.face.kind === "hazard").length;
    const stacked = hazards + Math.ceil((hand.length - hazards) / 2);
    const layout = hand.length <= MOST_COLUMNS ? "" : stacked <= MOST_COLUMNS ? "is-stacked" : "is-wrapped";
    const inRow = Math.max(Math.min(handSize, MOST_COLUMNS), hand.length);
    const columns = { "": inRow, "is-stacked": Math.max(stacked, WRAPPED_COLUMNS), "is-wrapped": WRAPPED_COLUMNS }[
      layout
    ];

    this.#built = new Map(
      hand.map((card) => {
        const deadly = table.moves.some(
          ({ action, preview }) =>
            action.kind === "Discard" && action.card === card.id && preview?.verdict === "lethal",
        );
        const drawnFrom = JSON.stringify([card, deadly]);
        const old = this.#built.get(card.id);
        return [card.id, old?.drawnFrom === drawnFrom ? old : { drawnFrom, slot: slotNode(card, hand, deadly) }];
      }),
    );
    const slots = [...this.#built.values()].map(({ slot }) => slot);
    slots.forEach((slot, index) => {
      refill(/** @type {HTMLElement} */ (one(".slot__foot > kbd", slot)), SLOT_KEYS[index]);
      one(".card", slot)?.setAttribute("aria-keyshortcuts", SLOT_KEYS[index] ?? "");
    });
    const empties = Array.from({ length: layout ? 0 : columns - hand.length }, () =>
      h("li", { class: "slot slot--empty", "aria-hidden": "true" }),
    );
    this.#arrange([...slots, ...empties]);
    this.slots.className = `slots ${layout}`;
    this.node.style.setProperty("--columns", String(columns));
    this.share.style.setProperty("--taken", String(Math.min(hazards, columns)));
    refill(
      this.share,
      hazards > 0 &&
        h(
          "span",
          "share__taken",
          icon("hazard"),
          h("span", "", "Hazards hold ", h("b", "", hazards), " of ", h("b", "", handSize), " slots"),
        ),
      h("span", "share__yours", icon("card"), h("span", "", h("b", "", Math.max(0, handSize - hazards)), " for you")),
    );
  }

  /** Slots that stay are not moved, so they keep their focus and their paint. @param {HTMLElement[]} wanted */
  #arrange(wanted) {
    for (const slot of all(":scope > li", this.slots)) if (!wanted.includes(slot)) slot.remove();
    wanted.forEach((slot, index) => {
      if (this.slots.children[index] !== slot) this.slots.insertBefore(slot, this.slots.children[index] ?? null);
    });
  }

  /** @param {number | undefined} id @param {string} [part] */
  part(id, part = ".card") {
    const slot = id === undefined ? undefined : this.#built.get(id)?.slot;
    return slot ? one(part, slot) : null;
  }
}

/** @param {HandCard} card @param {HandCard[]} hand @param {boolean} deadly */
function slotNode(card, hand, deadly) {
  const face = cardNode(card.face, { ...card, hand }, "button");
  const isHazard = card.face.kind === "hazard";
  face.setAttribute("aria-label", spoken(card, hand));
  face.classList.toggle("is-unplayable", card.unplayable !== null);
  return h(
    "li",
    { class: `slot ${isHazard ? "slot--taken" : "slot--yours"}`, "data-card": card.id },
    face,
    h(
      "div",
      "slot__foot",
      kbd(""),
      card.discard ? discardButton(card.face.name, card.discard, deadly) : h("span", "slot__note", noteOn(card)),
    ),
  );
}

/** @param {HandCard} card */
function noteOn({ face, unplayable }) {
  if (face.kind === "hazard") return "Cannot be discarded";
  if (unplayable) return unplayable;
  return face.cost ? ["Play for ", termNode({ kind: "energy", label: `${face.cost} Energy` })] : "Free to play";
}

/** @param {string} name @param {{ energy: number, hp: number }} price @param {boolean} deadly */
function discardButton(name, { energy, hp }, deadly) {
  const said = [energy && `${energy} Energy`, hp && `${hp} HP`].filter(Boolean).join(" and ") || "nothing";
  return h(
    "button",
    {
      class: `discard ${deadly ? "is-deadly" : ""}`,
      "aria-label": `Discard ${name} for ${said}${deadly ? ", which is lethal" : ""}`,
    },
    icon(deadly ? "skull" : "discard"),
    h("span", "discard__verb", deadly ? "Lethal" : "Discard"),
    h(
      "span",
      "discard__price",
      (energy > 0 || !hp) && h("b", "kw kw--energy", icon("energy"), energy),
      hp > 0 && h("b", "kw kw--hp", icon("damage"), hp, !energy && h("span", "unit", " HP")),
    ),
  );
}
