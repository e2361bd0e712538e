// The slip above your cards: what the action in view would do, and the controls that a decision needs.
import { all, fill, h, one } from "../ui/dom.js";
import { rich } from "../ui/words.js";
import { outcomeList, verdictNode } from "./outcome.js";

const LEAST_ROOM = 1.9; // in slots; with less above your own cards, the slip lies flat above the hazards

export class Slip {
  #body = h("div", "slip__body");
  /** @type {HTMLElement | null} */
  #placedFor = null;
  controls = h("div", "slip__controls");
  node = h(
    "section",
    { class: "slip paper on-paper", "aria-label": "Preview", hidden: true },
    this.#body,
    this.controls,
  );

  /** @param {import("./hand.js").Hand} hand */
  constructor(hand) {
    this.hand = hand;
  }

  /** @param {Preview} preview @param {Table} table @param {Child} [note] */
  showPreview(preview, table, note) {
    this.#show([
      h("h2", "", h("span", "", rich(preview.title)), verdictNode(preview, table)),
      outcomeList(preview),
      note,
    ]);
  }

  /** @param {Child} title @param {Child} [body] */
  showPrompt(title, body) {
    this.#show([h("h2", "", h("span", "", title)), body && h("p", "", body)]);
  }

  hide() {
    this.node.hidden = true;
  }

  /** @param {Child} body */
  #show(body) {
    fill(this.#body, body);
    this.node.hidden = false;
    // Pointing at an option changes the text above it. The slip must not move then, or the option would slip away.
    const option = one(".option", this.controls);
    if (option && option === this.#placedFor) return;
    this.#placedFor = option;
    const { slots } = this.hand;
    const [yours, [first]] = [all(".slot--yours > .card", slots), all(".slot--yours, .slot--empty", slots)];
    const room = first ? slots.offsetWidth - first.offsetLeft : 0;
    const drop = Math.min(
      slots.offsetHeight / 2,
      ...yours.map((card) => card.offsetTop + (card.parentElement?.offsetTop ?? 0)),
    );
    this.node.style.setProperty("--drop", `${drop}px`);
    this.node.style.setProperty("--room", `min(${room}px, 44rem)`);
    this.node.classList.remove("is-flat");
    const roomy = first && room > first.offsetWidth * LEAST_ROOM && !slots.matches(".is-wrapped");
    const covers = (/** @type {HTMLElement} */ other) =>
      overlap(this.node.getBoundingClientRect(), other.getBoundingClientRect());
    this.node.classList.toggle("is-flat", !roomy || all(".tool, .coach, .chip").some(covers));
  }
}

/** @param {DOMRect} a @param {DOMRect} b */
function overlap(a, b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
