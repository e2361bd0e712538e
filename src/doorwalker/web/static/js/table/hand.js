// The row of slots.
import { cardNode, spoken } from "../ui/card.js";
import { all, h, icon, kbd, one, refill } from "../ui/dom.js";
import { termNode } from "../ui/words.js";

import { arrangement } from "./columns.js";
import { answersInHand, cardOf, SLOT_KEYS } from "./controls.js";
import { dangerOf, spanText } from "./outcome.js";

export class Hand {
  slots = h("ol", { class: "slots", "aria-label": "Your hand" });
  share = h("p", "share on-paper");
  node = h("div", "hand", this.slots, this.share);
  /** A slot is rebuilt only when its card changes. @type {Map<number, { drawnFrom: string, slot: HTMLElement }>} */
  #built = new Map();

  /** @param {Table} table @param {number} width in pixels */
  show(table, width) {
    const { hand, handSize } = table;
    const hazards = hand.filter((card) => card.face.kind === "hazard").length;
    const { columns, shape } = arrangement(table, width);
    const answers = answersInHand(table);

    this.#built = new Map(
      hand.map((card) => {
        const moves = table.moves.filter(({ action }) => cardOf(action) === card.id);
        const answer = answers.get(card.id);
        const standing = { danger: dangerOf(moves), isLive: moves.length > 0, ifChosen: answer && dangerOf([answer]) };
        const drawnFrom = JSON.stringify([card, standing]);
        const old = this.#built.get(card.id);
        return [card.id, old?.drawnFrom === drawnFrom ? old : { drawnFrom, slot: slotNode(card, hand, standing) }];
      }),
    );
    const slots = [...this.#built.values()].map(({ slot }) => slot);
    slots.forEach((slot, index) => {
      refill(/** @type {HTMLElement} */ (one(".slot__foot > kbd", slot)), SLOT_KEYS[index]);
      one(".card", slot)?.setAttribute("aria-keyshortcuts", SLOT_KEYS[index] ?? "");
    });
    const empties = Array.from({ length: shape === "row" ? columns - hand.length : 0 }, () =>
      h("li", { class: "slot slot--empty", "aria-hidden": "true" }),
    );
    this.#arrange([...slots, ...empties]);
    this.slots.className = `slots is-${shape}`;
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

/**
 * `danger` warns of the card's own moves, and `isLive` says that it has any. `ifChosen` warns of answering a choice with it.
 * @typedef {{ danger?: string, isLive: boolean, ifChosen?: string }} Prospect
 */

/** @param {HandCard} card @param {HandCard[]} hand @param {Prospect} prospect */
function slotNode(card, hand, prospect) {
  const face = cardNode(card.face, { ...card, hand }, "button");
  const isHazard = card.face.kind === "hazard";
  const danger = prospect.ifChosen ?? (!isHazard && prospect.danger);
  face.dataset.control = `card:${card.id}`;
  face.setAttribute("aria-label", `${spoken(card, hand)}${danger ? ` ${danger}.` : ""}`);
  face.classList.toggle("is-unplayable", card.unplayable !== null);
  if (danger) one(".art", face)?.append(h("p", "peril", icon("skull"), danger));
  return h(
    "li",
    { class: `slot ${isHazard ? "slot--taken" : "slot--yours"}`, "data-card": card.id },
    face,
    h(
      "div",
      "slot__foot",
      kbd(""),
      card.discard ? discardButton(card, card.discard, prospect) : h("span", "slot__note", noteOn(card)),
    ),
  );
}

/** @param {HandCard} card */
function noteOn({ face, unplayable }) {
  if (face.kind === "hazard") return "Cannot be discarded";
  if (unplayable) return unplayable;
  const energy = face.spendsAll ? "all" : face.cost;
  const prices = [
    ...(energy ? [{ kind: "energy", label: `${energy} Energy` }] : []),
    ...Object.entries(face.meterCosts).map(([ref, amount]) => ({ kind: "meter", label: `${amount} ${ref}`, ref })),
  ];
  return prices.length ? prices.map((price, at) => [at ? " and " : "Play for ", termNode(price)]) : "Free to play";
}

/** @param {HandCard} card @param {Price} price @param {Prospect} prospect */
function discardButton({ id, face }, { energy, totalHp, mostHp: hp }, { danger, isLive }) {
  // The run ends before any more is taken, so healing may not be enough.
  const hpShown = danger === "Lethal" ? `${totalHp}+` : spanText([totalHp, hp]);
  const said = [energy && `${energy} Energy`, hp && `${hpShown} HP`].filter(Boolean).join(" and ") || "nothing";
  const label = `Discard ${face.name} for ${said}${danger ? `. ${danger}` : ""}`;
  return h(
    "button",
    {
      class: `discard ${danger ? "is-deadly" : ""}`,
      "data-control": `discard:${id}`,
      disabled: !isLive,
      "aria-label": label,
    },
    h("span", "discard__verb", danger && icon("skull"), danger ?? "Discard"),
    h(
      "span",
      "discard__price",
      (energy > 0 || !hp) && h("b", "kw kw--energy", icon("energy"), energy),
      hp > 0 && h("b", "kw kw--hp", icon("damage"), hpShown, h("span", "unit", " HP")),
    ),
  );
}
