// A first run teaches itself: each prompt comes once, at the moment that it matters.
import { home, markTaught } from "../profile.js";
import { button, fill, h, icon } from "../ui/dom.js";
import { narrate } from "../ui/notify.js";
import { book, keywordEntry, lookUp } from "../ui/words.js";

const SKIP_ALL = "all";

/** Those that apply now, the most pressing first. @param {RunAtTable} run @returns {[id: string, words: string][]} */
function prompts({ table, canUndo }) {
  const hazards = table.hand.filter((card) => card.face.kind === "hazard");
  const holds = (/** @type {string} */ role) => hazards.some((card) => card.face.role === role);
  const applied = hazards.flatMap((card) => card.face.keywords).filter((badge) => badge.applied);
  /** @type {[boolean, string, string][]} */
  const candidates = [
    [
      hazards.length > 0,
      "play",
      "Hazards share your hand. Pick one of your own cards, then a hazard, to deal it Progress. Match its big number to clear it.",
    ],
    [holds("door"), "door", "Clear the Door to win. It cannot be discarded, so save Energy for one big turn."],
    [
      holds("walker"),
      "walker",
      `The Walker leads to the Door. Discard him and it comes next, or clear him for a card that summons it. ${table.shadow ? "The Door costs 15 more for each part of the Shadow that is left." : "Do not linger: after him, the world may deal its threat every turn."}`,
    ],
    [
      hazards.some(({ face }) => table.shadow?.parts.some(({ name }) => name === face.name)),
      "shadow",
      "Clear this part of the Shadow and the next one comes. If you hold it or discard it, it hurts you, but it is Worn and costs less next turn.",
    ],
    [
      hazards.some(({ face }) => face.role === "elite"),
      "elite",
      "An elite. Each turn that you hold it costs HP and wears it down, and clearing it wins a lasting prize.",
    ],
    [
      table.hand.some(({ face }) =>
        face.rules.some(({ text }) => text.some((part) => typeof part !== "string" && part.kind === "habit")),
      ),
      "habit",
      "A Habit does nothing until you play it. Then it leaves your deck, and its rule lasts for the rest of this world.",
    ],
    [
      hazards.some((card) => card.progress > 0),
      "progress",
      "Progress does not last from turn to turn. Finish this hazard now, or take the move back with Undo.",
    ],
    [
      !table.moves.some(({ action }) => action.kind === "Play"),
      "forecast",
      "Nothing left to play. The forecast beside End Turn says what each hazard that you still hold will do.",
    ],
    [
      hazards.length >= 3,
      "discard",
      "Each hazard that you hold is one card fewer to draw, and with no slot left you lose. Discard frees a slot, for Energy or, failing that, HP.",
    ],
    ...applied.map(
      ({ name }) =>
        /** @type {[boolean, string, string]} */ ([
          true,
          `keyword:${name}`.slice(0, 40),
          `${name}: ${keywordEntry(name)?.text}`,
        ]),
    ),
    [
      canUndo && table.turn > 1,
      "inspect",
      "Point at any marked word to see what it means. To inspect a card, right-click it, press I, or pick it and use Inspect.",
    ],
  ];
  const fitting = table.status !== "playing" ? [] : table.choice ? choicePrompts(table.choice) : candidates;
  return fitting.filter(([due]) => due).map(([, id, words]) => [id, words]);
}

/** @param {Question} choice @returns {[boolean, string, string][]} */
function choicePrompts({ options, source }) {
  const faces = options.map(({ card }) => lookUp(book.compendium.cards, card ?? ""));
  const rule = book.compendium.rules.find(({ title }) => title === source);
  return [
    [
      options.some(({ keepsake }) => keepsake),
      "keepsake",
      "A Keepsake is a rule that lasts the whole run. Look at the Shadow above first: it is what you are building for.",
    ],
    [
      faces.length > 1 && faces.filter((face) => face?.family).length === 3,
      "families",
      "Own three cards of one family, and its Tools are upgraded, now and later. A pick goes on top of your deck.",
    ],
    [Boolean(rule) && !options.some(({ keepsake }) => keepsake), `rule:${source}`.slice(0, 40), rule?.text ?? ""],
  ];
}

export class Coach {
  node = h("aside", { class: "coach on-dark", "aria-label": "Tip", hidden: true });
  /** @type {{ id: string, revision: number } | undefined} */
  #showing;

  /** @param {() => void} refocus */
  constructor(refocus) {
    this.refocus = refocus;
  }

  /** A prompt counts as read once the player has acted under it. @param {RunAtTable} run */
  show(run) {
    if (this.#showing && this.#showing.revision !== run.revision) markTaught([this.#showing.id]);
    const due = home.taught.includes(SKIP_ALL) ? undefined : prompts(run).find(([id]) => !home.taught.includes(id));
    this.#showing = due && { id: due[0], revision: run.revision };
    this.node.hidden = !due;
    if (!due) return;
    const dismiss = (/** @type {string} */ id) => () => {
      markTaught([id]);
      this.#showing = undefined;
      this.node.hidden = true;
      this.refocus();
    };
    fill(
      this.node,
      icon("hint"),
      h("p", "", due[1]),
      h("div", "buttons", button("Got it", dismiss(due[0])), button("Skip tips", dismiss(SKIP_ALL), "plain")),
    );
    narrate(`Tip: ${due[1]}`);
  }
}
