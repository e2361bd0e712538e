// The table as something to look at. Playing at it, or replaying on it, is added by others.
import { openModifiers } from "../sheets/help.js";
import { h, hit, refill } from "../ui/dom.js";
import { hideTip, inspectCard } from "../ui/inspect.js";
import { narrate } from "../ui/notify.js";
import { setScene, showScreen } from "../ui/screen.js";
import { openBook, plain } from "../ui/words.js";
import { snapshot } from "./effects.js";
import { Hand } from "./hand.js";
import { Ledger } from "./ledger.js";
import { Lines } from "./lines.js";
import { playBeats } from "./motion.js";
import { placeOfChoice } from "./offer.js";
import { completedFamilies } from "./prizes.js";
import { chips, wayToTheDoor, whereabouts } from "./top.js";
import { Upcoming } from "./upcoming.js";
import { Weather } from "./weather.js";

// How much of the overlay is left for danger to bring in, on top of the act's own share.
const DANGER_SHARE = 0.4;

/** @param {string[]} sentences */
function withRepeatsCounted(sentences) {
  return sentences.flatMap((sentence, at) => {
    if (sentence === sentences[at + 1]) return [];
    const times = at - sentences.findLastIndex((other, before) => before < at && other !== sentence);
    return times > 1 ? `${sentence} (${times} times.)` : sentence;
  });
}

export class Board {
  hand = new Hand();
  lines = new Lines(this.hand);
  ledger = new Ledger();
  tools = h("nav", { class: "tools", "aria-label": "Tools" });
  upcoming = new Upcoming();
  chips = h("div", "chips");
  stage = h("div", "stage");
  /** Holds the hand, and the focus while no control has it. */
  tray = h("div", { class: "tray", tabindex: -1 }, this.hand.node);
  #weather = new Weather();
  #width = 0;
  #frame = 0;
  #world = h("h1", { class: "world", tabindex: -1 });
  #acts = h("ol", { class: "acts", "aria-label": "The way to the Door" });
  node = h(
    "div",
    "table",
    h("header", "top", this.#world, this.#acts, this.tools),
    h("main", "board", this.upcoming.node, this.chips, this.stage, this.tray),
    this.ledger.node,
    this.#weather.node,
  );

  /** Takes the screen. @param {RunAtTable} run */
  constructor(run) {
    this.run = run;
    this.signal = showScreen(run.worldView.title, this.node);
    this.#width = this.hand.node.clientWidth;
    const resized = new ResizeObserver(() => requestAnimationFrame(() => this.#refit()));
    resized.observe(this.hand.node);
    document.fonts.ready.then(() => this.#refit());
    this.signal.addEventListener("abort", () => resized.disconnect());
    this.tray.addEventListener("scroll", () => this.tray.classList.toggle("is-scrolled", this.tray.scrollTop > 0));
    this.node.addEventListener("contextmenu", (event) => {
      const slot = hit(event, "[data-card]");
      if (!slot) return;
      event.preventDefault();
      this.inspect(Number(slot.dataset.card));
    });
  }

  /** Shows the run as it now stands, and plays the events that led there. @param {RunAtTable} run @param {() => void} [alongside] */
  show(run, alongside) {
    this.run = run;
    const { table } = run;
    const { looks } = run.worldView;
    const before = snapshot();
    const look = looks[Math.min(table.act, looks.length - 1)];
    hideTip();
    openBook(run);
    setScene("table", look, Math.min(1, look.intrusion + DANGER_SHARE * danger(table)));
    refill(this.#world, whereabouts(run));
    refill(this.#acts, wayToTheDoor(run));
    refill(
      this.chips,
      chips(() => this.run, openModifiers),
    );
    this.hand.show(table, this.#width);
    this.#weather.show(table);
    this.ledger.show(table);
    const ahead = this.upcoming.show(table);
    alongside?.();
    // These measure the page, so they wait for the frame's one layout. They still come before its paint.
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      if (this.signal.aborted) return;
      if (table.choice || run.beats.some((beat) => beat.kind === "TurnStarted")) this.scrollHome();
      this.lines.showTaxes(table.hand);
      playBeats(run.beats, before, table);
    });
    const told = [
      ...withRepeatsCounted(run.beats.map((beat) => plain(beat.text))),
      ...completedFamilies(run.beats, table).map((name) => `${name} is complete.`),
    ];
    const amounts = [
      `${table.hp} HP`,
      `${table.energy} Energy`,
      ...table.meters.map(({ name, value }) => `${value} ${name}`),
      ...table.borne.map(({ name, inHand, cards }) => `${inHand} of your ${cards} ${name} in hand`),
    ];
    if (told.length) narrate(`${told.join(" ")} ${amounts.join(", ")}. ${ahead}`.trim());
    narrate(optionsInWords(table));
  }

  #refit() {
    if (this.signal.aborted || !this.hand.node.clientWidth) return;
    if (this.#width !== this.hand.node.clientWidth) this.lines.showAim();
    this.#width = this.hand.node.clientWidth;
    this.hand.show(this.run.table, this.#width);
    this.lines.showTaxes(this.run.table.hand);
  }

  /** Shows the top of the hand, where the hazards are. */
  scrollHome() {
    for (const scroller of [this.tray, this.tray.parentElement]) scroller?.scrollTo(0, 0);
  }

  /** @param {number | undefined} id */
  card(id) {
    return this.run.table.hand.find((card) => card.id === id);
  }

  /** @param {number | undefined} id */
  inspect(id) {
    const card = this.card(id);
    if (card) inspectCard(card.face, { ...card, hand: this.run.table.hand });
  }
}

/** Each is numbered as its key is. @param {Table} table */
function optionsInWords(table) {
  const isInHand = placeOfChoice(table) === "hand";
  const said = table.choice?.options.map(({ text, cardId }, index) => {
    const slot = table.hand.findIndex(({ id }) => id === cardId);
    return `${isInHand ? `Slot ${slot + 1}` : `Option ${index + 1}`}: ${plain(text)}`;
  });
  return said?.join(" ") ?? "";
}

/** From 0 to 1, in tenths: wounds, and cards that bear applied keywords. @param {Table} table */
function danger({ hp, maxHp, hand, handSize }) {
  const marked = hand.filter((card) => card.face.keywords.some((badge) => badge.applied)).length;
  return Math.round(10 * Math.min(1, (1 - hp / maxHp) * 0.6 + marked / handSize)) / 10;
}
