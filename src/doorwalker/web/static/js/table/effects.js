// The pieces that motion is made of. Under reduced motion nothing moves: words only fade in and out.
import { home, isStill } from "../profile.js";
import { all, byId, h, one } from "../ui/dom.js";

/**
 * @typedef {{ node: HTMLElement, box: DOMRect }} Placed
 * @typedef {{ cards: Map<number, Placed & { cost: string }>, options: Placed[] }} Snapshot
 */

/** Where each card in hand and each option on offer stands. @returns {Snapshot} */
export function snapshot() {
  const placed = (/** @type {HTMLElement} */ node) => ({ node, box: node.getBoundingClientRect() });
  const cards = all(".slot[data-card] > .card").filter((node) => node.offsetWidth);
  return {
    cards: new Map(
      cards.map((node) => [
        Number(node.parentElement?.dataset.card),
        { ...placed(node), cost: one(".cost b", node)?.textContent ?? "" },
      ]),
    ),
    options: all(".offer:not([hidden]) .offered > :first-child").map(placed),
  };
}

/** A copy of something that has left the table, where it stood. @param {Placed} gone */
export function ghostOf({ node, box }) {
  const ghost = /** @type {HTMLElement} */ (node.cloneNode(true));
  one(".stamp", ghost)?.remove();
  ghost.inert = true;
  ghost.removeAttribute("data-control");
  ghost.classList.remove("is-selected", "is-target", "is-eligible");
  const wrapper = h("div", "slot ghost", ghost);
  Object.assign(wrapper.style, {
    left: `${box.x}px`,
    top: `${box.y}px`,
    width: `${box.width}px`,
    height: `${box.height}px`,
  });
  return wrapper;
}

/** @param {Element | null | undefined} node @param {Keyframe[]} frames @param {number} duration @param {number} delay */
function animate(node, frames, duration, delay) {
  const { speed } = home.settings;
  return node?.animate(frames, {
    duration: duration / speed,
    delay: delay / speed,
    easing: "ease-out",
    fill: "backwards",
  });
}

/** Movement, which reduced motion leaves out. @type {typeof animate} */
export const move = (...motion) => (isStill() ? undefined : animate(...motion));

/** @param {HTMLElement} node @param {Keyframe[]} frames @param {number} duration @param {number} delay */
export function passing(node, frames, duration, delay) {
  byId("effects").append(node);
  const shown = isStill() ? frames.map(({ opacity, offset }) => ({ opacity, offset })) : frames;
  animate(node, shown, duration, delay)?.addEventListener("finish", () => node.remove());
}

/** Makes way for the next move, whose answer the last one's painting would delay. A title stays to be read. */
export function clearPassing() {
  for (const node of all("#effects > :not(.herald)")) node.remove();
}

/** @param {DOMRect} from @param {DOMRect} to */
export function between(from, to) {
  return `${to.x + to.width / 2 - from.x - from.width / 2}px ${to.y + to.height / 2 - from.y - from.height / 2}px`;
}

/** @param {Child} words @param {string} look @param {DOMRect | undefined} box @param {number} delay */
export function float(words, look, box, delay) {
  if (!box) return;
  const label = h("p", `float float--${look}`, words);
  Object.assign(label.style, {
    left: `${Math.max(60, box.x + box.width / 2)}px`,
    top: `${box.y + Math.min(box.height / 2, 110)}px`,
  });
  passing(
    label,
    [
      { opacity: 0, scale: 1.6 },
      { opacity: 1, scale: 1, offset: 0.12 },
      { opacity: 1, offset: 0.75 },
      { opacity: 0, transform: "translateY(-2.5rem)" },
    ],
    1100,
    delay,
  );
}

/** @param {string} title @param {string} line @param {string} look @param {number} delay @param {string} [color] */
export function herald(title, line, look, delay, color) {
  for (const earlier of all(".herald")) earlier.remove();
  const frames = [
    { opacity: 0, scale: 1.06 },
    { opacity: 1, scale: 1, offset: 0.12 },
    { opacity: 1, offset: 0.8 },
    { opacity: 0 },
  ];
  passing(
    h("p", { class: `herald herald--${look}`, "--kw-color": color }, h("b", "", title), h("small", "", line)),
    frames,
    2300,
    delay,
  );
}

/** A ring of sparks. @param {DOMRect | undefined} box @param {number} number @param {number} delay @param {string} [color] */
export function sparks(box, number, delay, color) {
  if (!box || isStill()) return;
  for (let index = 0; index < number; index++) {
    const [angle, reach] = [(2 * Math.PI * index) / number, 4 + number / 4 + (index % 3) * 1.6];
    const spark = h("i", { class: "spark", "--kw-color": color });
    Object.assign(spark.style, { left: `${box.x + box.width / 2}px`, top: `${box.y + box.height / 2}px` });
    const end = { opacity: 0, scale: 0.4, translate: `${Math.cos(angle) * reach}rem ${Math.sin(angle) * reach}rem` };
    passing(spark, [{ opacity: 0 }, { opacity: 1, offset: 0.05 }, { opacity: 1, offset: 0.6 }, end], 700, delay);
  }
}

/** @param {Element | null | undefined} node @param {number} delay */
export function pulse(node, delay) {
  move(node, [{}, { scale: 1.25, filter: "brightness(1.6)" }, {}], 340, delay);
}
