// Arcs over the hand: who taxes whom, and where a card is aimed.
import { fill, svg } from "../ui/dom.js";
import { keywordEntry } from "../ui/words.js";

/** @typedef {{ x: number, y: number }} Point */

export class Lines {
  #taxes = svg("g", {});
  #aim = svg("g", { class: "line--aim" });
  node = svg("svg", { class: "lines", "aria-hidden": "true" }, this.#taxes, this.#aim);

  /** @param {import("./hand.js").Hand} hand */
  constructor(hand) {
    this.hand = hand;
    hand.node.append(this.node);
  }

  /** Layout positions, which cards in flight do not disturb. @param {number} id @param {number} [across] @returns {Point} */
  #topOf(id, across = 0.5) {
    const card = /** @type {HTMLElement} */ (this.hand.part(id));
    const slot = /** @type {HTMLElement} */ (card.parentElement);
    return { x: slot.offsetLeft + card.offsetWidth * across, y: slot.offsetTop + card.offsetTop };
  }

  /** An arrow from each taxing card to each payer. Cards that tax one another are chained instead. @param {HandCard[]} cards */
  showTaxes(cards) {
    const place = (/** @type {number} */ id) => cards.findIndex((card) => card.id === id);
    fill(
      this.#taxes,
      cards.flatMap((payer, at) =>
        payer.face.taxes.flatMap(({ label, causedBy }) => {
          const isMutual = (/** @type {number} */ from) =>
            cards[from].face.taxes.some((tax) => tax.label === label && tax.causedBy.includes(payer.id));
          const causes = causedBy.map(place).filter((from) => from !== at);
          const neighbour = Math.max(...causes.filter((from) => from < at && isMutual(from)));
          return causes
            .filter((from) => from === neighbour || !isMutual(from))
            .map((from) => {
              const lean = Math.sign(at - from) * 0.36;
              const line = arc(
                this.#topOf(cards[from].id, 0.5 + lean),
                this.#topOf(payer.id, 0.5 - lean),
                16 + 12 * Math.abs(at - from),
                from === neighbour ? 0 : 12,
              );
              return svg("g", { class: "line--tax", "--kw-color": keywordEntry(label)?.color }, line);
            });
        }),
      ),
    );
  }

  /** @param {number} [from] @param {number | Point} [to] a card, or a point in the window */
  showAim(from, to) {
    const crossesRows = typeof to === "number" && this.hand.slots.matches(".is-wrapped");
    if (from === undefined || to === undefined || crossesRows) return fill(this.#aim);
    const box = this.hand.node.getBoundingClientRect();
    const end = typeof to === "number" ? this.#topOf(to) : { x: to.x - box.left, y: to.y - box.top };
    const start = this.#topOf(from);
    fill(
      this.#aim,
      arc({ x: start.x, y: start.y - 16 }, typeof to === "number" ? { x: end.x, y: end.y - 22 } : end, 70, 22),
    );
  }
}

/** @param {Point} from @param {Point} to @param {number} lift @param {number} head */
function arc(from, to, lift, head) {
  const top = Math.min(from.y, to.y) - lift;
  const last = { x: to.x + (from.x - to.x) * 0.15, y: top };
  const d = `M${from.x} ${from.y}C${from.x + (to.x - from.x) * 0.05} ${top} ${last.x} ${last.y} ${to.x} ${to.y}`;
  const angle = (Math.atan2(to.y - last.y, to.x - last.x) * 180) / Math.PI;
  return [
    svg("path", { class: "line__edge", d }),
    svg("path", { class: "line__ink", d }),
    svg("path", {
      class: "line__head",
      d: `M${head * 0.4} 0L${-head} ${-head * 0.6}L${-head * 0.6} 0L${-head} ${head * 0.6}z`,
      transform: `translate(${to.x} ${to.y}) rotate(${angle})`,
    }),
  ];
}
