// The ledger: vitals, piles, the forecast and End Turn.
import { openPile, PILES } from "../sheets/piles.js";
import { count, h, icon, kbd, one, refill } from "../ui/dom.js";
import { inspectable } from "../ui/words.js";
import { forecastList, isDangerous, spanText, verdictNode } from "./outcome.js";

const MOST_PIPS = 20;

export class Ledger {
  vitals = h("section", { class: "vitals", "aria-label": "You" });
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
    this.vitals,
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
    refill(
      this.vitals,
      vital("hp", "HP", [icon("hp"), h("b", "", table.hp)], [table.hp, hp, table.maxHp], (state) => h("i", state)),
      vital("energy", "Energy", h("b", "", table.energy), [table.energy, energy, table.maxEnergy], (state) =>
        icon("energy", state),
      ),
      charge("brace", "Brace", table.brace),
      charge("guard", "Guard", table.guard),
    );
  }
}

/** @param {string} kind @param {string} name @param {Child} badge @param {number[]} amounts @param {(state: string) => Child} pip */
function vital(kind, name, badge, [now, then, most], pip) {
  const state = (/** @type {number} */ at) =>
    at < now ? (at < then ? "is-full" : "is-at-risk") : at < then ? "is-healed" : "is-empty";
  return h(
    "p",
    { class: `vital vital--${kind}`, tabindex: 0, ...inspectable(kind) },
    h("span", "vital__badge", badge),
    h("span", "vital__name", ` ${name} `, then === now ? h("small", "", `${now}/${most}`) : h("ins", "", `→ ${then}`)),
    h(
      "span",
      { class: "vital__pips", "aria-hidden": "true" },
      most <= MOST_PIPS && Array.from({ length: most }, (_, at) => pip(state(at))),
    ),
  );
}

/** @param {string} kind @param {string} name @param {number} charges */
function charge(kind, name, charges) {
  return (
    charges > 0 &&
    h(
      "p",
      { class: `vital vital--charge vital--${kind}`, tabindex: 0, ...inspectable(kind) },
      h("span", "vital__badge", h("b", "", charges)),
      h("span", "vital__name", ` ${name}`),
    )
  );
}

export class Forecast {
  node = h("section", { class: "forecast", id: "forecast" });
  #note = h("small");
  endTurn = h(
    "button",
    { class: "end-turn", "data-key": "E", "aria-keyshortcuts": "E", "aria-describedby": "forecast" },
    h("b", "", "End Turn"),
    " ",
    this.#note,
    kbd("E"),
  );

  /** @param {Table} table */
  show(table) {
    const preview = table.moves.find((move) => move.action.kind === "EndTurn")?.preview;
    const playable = new Set(table.moves.filter((move) => move.action.kind === "Play").map((move) => move.action.card))
      .size;
    const dangerous = isDangerous(preview);
    refill(
      this.node,
      preview
        ? [
            h("h2", "", "If you end the turn ", verdictNode(preview, table, true)),
            forecastList(preview, table),
            preview.nextHand && nextHand(preview.nextHand),
          ]
        : h("h2", "", table.choice ? "A choice is waiting" : "The run is over"),
    );
    refill(
      this.#note,
      dangerous
        ? [icon("skull"), preview?.verdict === "risky" ? "This may kill you" : "This ends the run"]
        : playable
          ? `${count(playable, "card")} playable`
          : "Nothing to play",
    );
    const list = one(".outcome", this.node);
    requestAnimationFrame(() => list?.classList.toggle("has-more", list.scrollHeight > list.clientHeight + 2));
    this.endTurn.disabled = !preview;
    this.endTurn.classList.toggle("is-fatal", dangerous);
    this.endTurn.classList.toggle("is-due", Boolean(preview) && !playable && !dangerous);
  }
}

/** @param {NextHand} next */
function nextHand({ held, hazards, cards }) {
  const slots = (/** @type {number} */ number, /** @type {string} */ state) =>
    Array.from({ length: Math.max(0, number) }, () => h("i", state, state !== "is-yours" && icon("hazard")));
  const counted = (/** @type {Span} */ span, /** @type {string} */ noun) => [
    h("b", "", spanText(span)),
    ` ${noun}${span[1] === 1 ? "" : "s"}`,
  ];
  return h(
    "p",
    "next",
    h("span", "next__label", "Next hand "),
    h(
      "span",
      { class: "next__slots", "aria-hidden": "true" },
      slots(held, "is-taken"),
      slots(hazards[1] - held, "is-new"),
      slots(cards[0], "is-yours"),
    ),
    h("span", "", counted(hazards, "hazard"), ", ", counted(cards, "card")),
  );
}
