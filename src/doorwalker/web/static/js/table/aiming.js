// From pointing at things to one move. A careful input (touch, or a number key) shows a move first and takes it
// when repeated; a click takes it at once, since hovering or focus has already shown it.
import { sound } from "../sound.js";
import { all, button, fill, h, kbd, one } from "../ui/dom.js";
import { narrate, toast } from "../ui/notify.js";
import { cardName, rich } from "../ui/words.js";
import { SLOT_KEYS } from "./hand.js";
import { openOffer } from "./offer.js";
import { previewInWords, verdictNode } from "./outcome.js";
import { Selection } from "./selection.js";
import { Slip } from "./slip.js";
import { showStamps } from "./stamps.js";

const PROMPTS = { branch: "choose one", picks: "pick a card of yours to give up", target: "choose a hazard" };

export class Aiming {
  /** @type {Selection | undefined} */
  selection;
  /** The move that is one confirmation away. @type {Move | undefined} */
  armed;
  /** What the pointer or the focus rests on. @type {Move | Selection | undefined} */
  #pointed;
  /** @type {Child} */
  #note;
  /** Where each of the slip's options leads. @type {WeakMap<Element, Move | Selection>} */
  #leads = new WeakMap();

  /** @param {import("./board.js").Board} board @param {(move: Move) => void} take */
  constructor(board, take) {
    this.board = board;
    this.take = take;
    this.slip = new Slip(board.hand);
    board.stage.append(this.slip.node);
  }

  get #table() {
    return this.board.run.table;
  }

  /** Where using that control would lead. @param {Element | null} control */
  leadOf(control) {
    const option = control?.closest(".option");
    if (option) return this.#leads.get(option);
    if (control?.closest(".end-turn")) return this.#table.moves.find(({ action }) => action.kind === "EndTurn");
    const slot = control?.closest("[data-card]");
    if (!(slot instanceof HTMLElement)) return undefined;
    const id = Number(slot.dataset.card);
    if (control?.closest(".discard"))
      return this.#table.moves.find(({ action }) => action.kind === "Discard" && action.card === id);
    if (!control?.closest(".card")) return undefined;
    if (this.selection?.card === id)
      return this.armed ?? (this.selection.moves.length === 1 ? this.selection.moves[0] : undefined);
    const fresh = new Selection(id, this.#table.moves);
    return this.selection?.through(id) ?? fresh.move ?? (fresh.all.length ? fresh : undefined);
  }

  /** @param {Element | null} control */
  point(control) {
    const lead = this.leadOf(control);
    if (lead === this.#pointed) return;
    this.#pointed = lead;
    this.#paint();
  }

  /** @param {Element} control @param {{ careful: boolean, byKeyboard: boolean }} input */
  use(control, { careful, byKeyboard }) {
    const lead = this.leadOf(control);
    const slot = control.closest("[data-card]");
    const card = this.board.card(slot instanceof HTMLElement ? Number(slot.dataset.card) : undefined);
    if (lead instanceof Selection) this.select(lead, byKeyboard);
    else if (lead && careful && lead !== this.armed) this.arm(lead);
    else if (lead) this.take(lead);
    else if (card && card.id === this.selection?.card) this.reset();
    else if (card?.unplayable) toast(`${card.face.name}: ${card.unplayable.toLowerCase()}.`);
    else if (card && control.closest(".card")) this.board.inspect(card.id);
  }

  /** @param {Selection} selection @param {boolean} [moveFocus] */
  select(selection, moveFocus = false) {
    const only = selection.need === "target" && selection.moves.length === 1;
    this.#set(selection, only ? selection.moves[0] : undefined);
    sound("select");
    if (selection.need) narrate(`${this.board.card(selection.card)?.face.name}: ${PROMPTS[selection.need]}.`);
    const next = selection.eligible.find((id) => !selection.picks.includes(id));
    if (moveFocus) (one(".option:enabled", this.slip.controls) ?? this.board.hand.part(next))?.focus();
  }

  /** @param {Move} move @param {Child} [note] */
  arm(move, note) {
    const { kind, card = -1, branch, cards = [] } = move.action;
    const kept = this.selection?.all.includes(move)
      ? this.selection
      : new Selection(card, this.#table.moves).with({ branch, picks: cards, picksDone: true });
    this.#set(kind === "Play" ? kept : undefined, move, note);
    sound("select");
    if (move.preview) narrate(previewInWords(move.preview));
  }

  /** Nothing selected. Returns whether something was. */
  reset() {
    const busy = Boolean(this.selection ?? this.armed);
    const from = this.selection?.card;
    const focusGoes = this.slip.node.contains(document.activeElement);
    this.#set(undefined, undefined);
    if (focusGoes) this.board.hand.part(from ?? this.#table.hand[0]?.id)?.focus();
    return busy;
  }

  openOffer() {
    const { choice } = this.#table;
    if (!choice?.options.every((option) => option.card)) return;
    this.slip.node.style.opacity = "0";
    openOffer(this.#table, choice, this.take).addEventListener("close", () => (this.slip.node.style.opacity = ""));
  }

  /** @param {Selection | undefined} selection @param {Move | undefined} armed @param {Child} [note] */
  #set(selection, armed, note) {
    const focused = all("button", this.slip.controls).indexOf(/** @type {HTMLElement} */ (document.activeElement));
    [this.selection, this.armed, this.#pointed, this.#note] = [selection, armed, undefined, note];
    fill(this.slip.controls, this.#options(), this.#buttons());
    this.#paint();
    all("button", this.slip.controls)[focused]?.focus();
  }

  /** The branches of the selected card, or the answers to a pending choice. */
  #options() {
    const { selection } = this;
    const { choice, moves } = this.#table;
    if (choice?.options.every((option) => option.card))
      return button("Return to the choice", () => this.openOffer(), "go");
    if (choice)
      return moves.map((move, index) => this.#option(choice.options[index]?.text ?? ["Decline."], move, index));
    if (selection?.need !== "branch") return null;
    return this.board.card(selection.card)?.branches.map((words, branch) => {
      const narrower = selection.with({ branch });
      return this.#option(words, narrower.moves.length ? (narrower.move ?? narrower) : undefined, branch);
    });
  }

  /** @param {Words} words @param {Move | Selection | undefined} lead @param {number} index */
  #option(words, lead, index) {
    const preview = lead instanceof Selection ? null : lead?.preview;
    const option = h(
      "button",
      {
        class: `button option ${lead && lead === this.armed ? "is-armed" : ""}`,
        disabled: !lead,
        "aria-keyshortcuts": SLOT_KEYS[index],
      },
      kbd(SLOT_KEYS[index]),
      h("span", "", rich(words)),
      preview?.verdict && verdictNode(preview, this.#table),
    );
    if (lead) this.#leads.set(option, lead);
    return option;
  }

  #buttons() {
    const { selection, armed } = this;
    const stop = selection?.canStopPicking && selection.with({ picksDone: true });
    const card =
      selection?.card ?? armed?.action.card ?? this.board.card(this.#table.choice?.sourceId ?? undefined)?.id;
    return (
      (armed || card !== undefined) &&
      h(
        "div",
        "buttons",
        armed && button(["Confirm", kbd("Enter")], () => this.take(armed), "go", { "data-confirm": true }),
        stop && button("Pick no more", () => (stop.move ? this.arm(stop.move) : this.select(stop, true))),
        (selection || armed) && button(["Cancel", kbd("Esc")], () => this.reset()),
        card !== undefined && button(["Inspect", kbd("I")], () => this.board.inspect(card), "plain"),
      )
    );
  }

  #paint() {
    const { hand, lines, ledger } = this.board;
    const table = this.#table;
    const pointed = this.#pointed;
    const selection = this.selection ?? (pointed instanceof Selection ? pointed : undefined);
    const move = pointed instanceof Selection || !pointed ? this.armed : pointed;
    const preview = move?.preview;
    const eligible = this.selection?.eligible ?? [];
    for (const { id } of table.hand) {
      const marks = {
        "is-selected": id === this.selection?.card,
        "is-target": id === move?.action.target,
        "is-eligible": eligible.includes(id),
        "is-picked": Boolean(
          this.selection?.picks.includes(id) || move?.action.cards?.includes(id) || id === table.choice?.sourceId,
        ),
      };
      for (const [mark, on] of Object.entries(marks)) hand.part(id)?.classList.toggle(mark, on);
      hand.part(id, ".slot--yours .card")?.setAttribute("aria-pressed", String(marks["is-selected"]));
      hand
        .part(id, ".discard")
        ?.classList.toggle("is-armed", this.armed?.action.kind === "Discard" && this.armed.action.card === id);
    }
    showStamps(
      hand,
      table.hand,
      preview?.changes ?? (pointed instanceof Selection ? pointed : selection)?.prospects ?? [],
    );
    ledger.showVitals(table, preview);
    lines.showAim(move?.action.card, move?.action.target);
    if (preview) this.slip.showPreview(preview, table, move === this.armed && this.#note);
    else if (this.selection?.need)
      this.slip.showPrompt([this.board.card(this.selection.card)?.face.name, `: ${PROMPTS[this.selection.need]}`]);
    else if (table.choice)
      this.slip.showPrompt([table.choice.source && [cardName(table.choice.source, false), ": "], "you must choose"]);
    else if (this.armed) this.slip.showPrompt("Confirm this move?");
    else this.slip.hide();
  }
}
