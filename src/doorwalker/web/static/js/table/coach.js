// A first run teaches itself: each prompt comes once, at the moment that it matters.
import { home, markTaught } from "../profile.js";
import { button, fill, h, icon } from "../ui/dom.js";
import { narrate } from "../ui/notify.js";
import { emblemOf, keywordEntry } from "../ui/words.js";
import { isGift } from "./options.js";

const SKIP_ALL = "all";
const HABIT = "Play a Habit once. It leaves your deck, and its rule lasts the run.";

/** Those that apply now, the most pressing first. @param {RunAtTable} run @returns {[id: string, words: string][]} */
function prompts({ table, canUndo }) {
  const hazards = table.hand.filter((card) => card.face.kind === "hazard");
  const holds = (/** @type {string} */ role) => hazards.some((card) => card.face.role === role);
  const keywordsMet = table.hand.flatMap(({ face }) =>
    face.keywords.filter((badge) => badge.applied || face.kind === "player"),
  );
  /** @type {[boolean, string, string][]} */
  const candidates = [
    [
      hazards.length > 0,
      "play",
      "Hazards share your hand. Pick one of your own cards, then a hazard, to deal it Progress. Match its big number to clear it.",
    ],
    [
      Boolean(table.board?.hazards.length),
      "board",
      `${table.board?.name} shows what comes next: hazards in the top row, your own cards below. Pick one to read it.`,
    ],
    [
      table.moves.some(({ action }) => action.kind === "Activate"),
      "ability",
      "The buttons above are moves that need no card. Point at one, or tap it, to see what it would do. The forecast says what happens if you use none.",
    ],
    [
      hazards.some(({ face }) => face.faceDown),
      "face-down",
      "You cannot aim at a face-down hazard, but it still acts. It lists what it could be, and the forecast allows for the worst.",
    ],
    [holds("door"), "door", "Clear the Door to win. It cannot be discarded, so save Energy for one big turn."],
    [
      holds("walker"),
      "walker",
      `The Walker leads to the Door. Discard him and it comes next, or clear him for a card that summons it. ${table.shadow ? "" : "Do not linger: after him, the world may deal its threat every turn."}`.trim(),
    ],
    [
      hazards.some(({ face }) => table.shadow?.parts.some(({ name }) => name === face.name)),
      "shadow",
      "The Shadow comes one part at a time, and each part left makes the Door dearer. Held or discarded, a part hurts you but wears down.",
    ],
    [
      hazards.some(({ face }) => face.role === "elite"),
      "elite",
      "An elite. Each turn that you hold it costs HP and wears it down, and clearing it wins a lasting prize.",
    ],
    [table.hand.some(({ face }) => isHabit(face)), "habit", HABIT],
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
    ...table.meters.map(
      ({ name, value }) =>
        /** @type {[boolean, string, string]} */ ([
          value > 0,
          `meter:${name}`.slice(0, 40),
          `${name}: ${emblemOf("meter", name)?.text}`,
        ]),
    ),
    ...keywordsMet.map(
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
      matchMedia("(hover: none)").matches
        ? "To see what a card's marked words mean, tap it and use Inspect."
        : "Point at any marked word to see what it means. To inspect a card, right-click it, press I, or pick it and use Inspect.",
    ],
  ];
  const fitting = table.status !== "playing" ? [] : table.choice ? choicePrompts(table.choice, table) : candidates;
  return fitting.filter(([due]) => due).map(([, id, words]) => [id, words]);
}

/** @param {Face} face */
function isHabit({ rules }) {
  return rules.some(({ text }) => text.some((part) => typeof part !== "string" && part.kind === "habit"));
}

/** @param {Question} choice @param {Table} table @returns {[boolean, string, string][]} */
function choicePrompts({ options }, { families }) {
  const gifts = options.filter(isGift).map(({ faces }) => faces[0]);
  const goal = families.find(({ name }) => gifts.some(({ family }) => family === name))?.goal;
  return [
    [
      options.some(({ keepsake }) => keepsake),
      "keepsake",
      "A Keepsake is a rule of your own. It takes no slot, and lasts the whole run.",
    ],
    [
      Boolean(goal) && !gifts.every(isHabit),
      "families",
      `Own ${goal} cards of one family, and its Tools (all but its Habits) are upgraded, now and later.`,
    ],
    [gifts.some(isHabit), "habit", HABIT],
    [
      options.some(({ faces, cardId }) => cardId === null && faces.some(({ role }) => role === "elite")),
      "fork",
      "The hazards of the way that you choose join this act. An elite is harder, but clearing it wins a prize.",
    ],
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
