// The ledger: vitals and piles.
import { openPile, PILES } from "../sheets/piles.js";
import { h, icon, kbd, refill } from "../ui/dom.js";
import { inspectable } from "../ui/words.js";

const MOST_PIPS = 20;

export class Ledger {
  // These stay while their contents change, so that they keep the focus.
  #vitals = Object.fromEntries(
    ["hp", "energy", "brace", "guard"].map((kind) => [
      kind,
      h("p", { class: `vital vital--${kind}`, tabindex: 0, ...inspectable(kind) }),
    ]),
  );
  /** @type {Table | undefined} */
  #table;
  #piles = Object.entries(PILES).map(([name, { label, key }]) => {
    const size = h("b", "pile__stack");
    const onclick = () => this.#table && openPile(name, this.#table.piles[name]);
    return {
      name,
      size,
      node: h(
        "button",
        { class: `pile pile--${name}`, "data-key": key, "aria-keyshortcuts": key, onclick },
        size,
        " ",
        h("span", "", label),
        kbd(key),
      ),
    };
  });
  node = h(
    "footer",
    "ledger on-paper",
    h("section", { class: "vitals", "aria-label": "You" }, Object.values(this.#vitals)),
    h(
      "nav",
      { class: "piles", "aria-label": "Piles" },
      this.#piles.map((pile) => pile.node),
    ),
  );

  /** @param {Table} table */
  show(table) {
    this.#table = table;
    for (const { name, size, node } of this.#piles) {
      refill(size, table.piles[name].size);
      node.classList.toggle("is-empty", !table.piles[name].size);
    }
    this.showVitals(table);
  }

  /** With what `preview` would change marked. @param {Table} table @param {Preview | null} [preview] */
  showVitals(table, preview) {
    const [hp, energy] = [preview?.hp ?? table.hp, preview?.energy ?? table.energy];
    const vitals = this.#vitals;
    refill(
      vitals.hp,
      gauge("HP", [icon("hp"), h("b", "", table.hp)], [table.hp, hp, table.maxHp], (state) => h("i", state)),
    );
    refill(
      vitals.energy,
      gauge("Energy", h("b", "", table.energy), [table.energy, energy, table.maxEnergy], (state) =>
        icon("energy", state),
      ),
    );
    refill(vitals.brace, charge("Brace", table.brace));
    refill(vitals.guard, charge("Guard", table.guard));
  }
}

/** @param {string} name @param {Child} badge @param {number[]} amounts @param {(state: string) => Child} pip */
function gauge(name, badge, [now, then, most], pip) {
  const state = (/** @type {number} */ at) =>
    at < now ? (at < then ? "is-full" : "is-at-risk") : at < then ? "is-healed" : "is-empty";
  return [
    h("span", "vital__badge", badge),
    h(
      "span",
      "vital__name vital__name--gauge",
      h("span", "vital__label", ` ${name} `),
      then === now ? h("small", "vital__limit", `${now}/${most}`) : h("ins", "", `→ ${then}`),
    ),
    h(
      "span",
      { class: "vital__pips", "aria-hidden": "true" },
      most <= MOST_PIPS && Array.from({ length: most }, (_, at) => pip(state(at))),
    ),
  ];
}

/** @param {string} name @param {number} charges */
function charge(name, charges) {
  return charges > 0 && [h("span", "vital__badge", h("b", "", charges)), h("span", "vital__name", ` ${name}`)];
}
