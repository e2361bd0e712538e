// The forecast, and the End Turn that it speaks of.
import { costShown } from "../ui/card.js";
import { button, count, h, icon, kbd, refill } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { cardName, cardNames } from "../ui/words.js";
import { playOf } from "./controls.js";
import { forecastLines, isDangerous, outcomeList, spanText, verdictNode } from "./outcome.js";

export class Forecast {
  #heading = h("h2");
  #list = h("ul", "outcome");
  #window = h("div", { class: "forecast__window", tabindex: 0, role: "group", "aria-label": "Forecast" }, this.#list);
  #next = h("p", "next");
  #more = button(["See all", kbd("F")], () => this.#openInFull(), "plain", {
    "data-key": "F",
    "aria-keyshortcuts": "F",
  });
  /** @type {Preview | null | undefined} */
  #preview;
  node = h(
    "section",
    { class: "forecast", id: "forecast" },
    h("div", "forecast__head", this.#heading, this.#more),
    this.#window,
    this.#next,
  );
  #note = h("small");
  endTurn = h(
    "button",
    {
      class: "end-turn",
      "data-control": "end",
      "data-key": "E",
      "aria-keyshortcuts": "E",
      "aria-describedby": "forecast",
    },
    h("b", "", "End Turn"),
    " ",
    this.#note,
    kbd("E"),
  );

  /** @param {Table} table */
  show(table) {
    const move = table.moves.find(({ action }) => action.kind === "EndTurn");
    const preview = move?.preview;
    const left = leftToDo(table);
    const dangerous = isDangerous(preview);
    const warning = [icon("skull"), preview?.verdict === "risky" ? "This may kill you" : "This ends the run"];
    this.#preview = preview;
    this.#more.hidden = !preview;
    refill(
      this.#heading,
      preview
        ? [h("span", "", "If you end the turn "), verdictNode(preview, table, true)]
        : table.choice
          ? "A choice is waiting"
          : "The run is over",
    );
    refill(this.#list, preview ? forecastLines(preview, table) : table.choice && handInBrief(table));
    refill(this.#next, preview?.nextHand && nextHand(preview.nextHand));
    refill(this.#note, dangerous ? warning : table.choice ? "Choose first" : left || "Nothing to play");
    this.endTurn.disabled = !move;
    this.endTurn.classList.toggle("is-fatal", dangerous);
    this.endTurn.classList.toggle("is-due", Boolean(move) && !left && !dangerous);
  }

  #openInFull() {
    const preview = this.#preview;
    if (preview)
      openSheet("If you end the turn", [
        outcomeList(preview),
        preview.nextHand && h("p", "next", nextHand(preview.nextHand)),
      ]);
  }
}

/** What ending the turn would pass up, if anything. @param {Table} table */
function leftToDo({ moves, bringsDoor }) {
  if (bringsDoor) return `${bringsDoor} unplayed`;
  const playable = new Set(moves.flatMap((each) => playOf(each)?.card ?? [])).size;
  if (playable) return `${count(playable, "card")} playable`;
  const usable = moves.filter(({ action }) => action.kind === "Activate").length;
  return usable && `${usable} ${usable === 1 ? "ability" : "abilities"} ready`;
}

/** An offer hides the hand, so it is listed. @param {Table} table */
function handInBrief({ hand }) {
  const hazards = hand.filter(({ face }) => face.kind === "hazard");
  const own = hand.filter(({ face }) => face.kind === "player").map(({ face }) => face.name);
  const needs = hazards.map(({ face, progress }, index) => [
    index > 0 && ", ",
    cardName(face.name),
    `\u00a0(${costShown(face, progress)})`,
  ]);
  return [
    hazards.length > 0 && h("li", "", "Hazards: ", needs, "."),
    own.length > 0 && h("li", "", "Your cards: ", cardNames(own), "."),
  ];
}

/** @param {NextHand} next */
function nextHand({ held, hazards, cards }) {
  const slots = (/** @type {number} */ number, /** @type {string} */ state) =>
    Array.from({ length: Math.max(0, number) }, () => h("i", state, state !== "is-yours" && icon("hazard")));
  const counted = (/** @type {Span} */ span, /** @type {string} */ noun) => [
    h("b", "", spanText(span)),
    ` ${noun}${span[1] === 1 ? "" : "s"}`,
  ];
  return [
    h("span", "next__label", "Next hand "),
    h(
      "span",
      { class: "next__slots", "aria-hidden": "true" },
      slots(held, "is-taken"),
      slots(hazards[1] - held, "is-new"),
      slots(cards[0], "is-yours"),
    ),
    h("span", "", counted(hazards, "hazard"), ", ", counted(cards, "card")),
  ];
}
