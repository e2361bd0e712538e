// From presses on controls to one move. No move is made until it has been shown. A mouse shows it by hovering, so its
// click makes it. Any other press arms it, and then Confirm, Enter or the same control again makes it.
import { sound } from "../sound.js";
import { one } from "../ui/dom.js";
import { inspectCard, inspectCards } from "../ui/inspect.js";
import { hideToast, narrate, toast } from "../ui/notify.js";
import { book, lookUp, plain } from "../ui/words.js";
import { cardOf, controlAt, leadOf, partsOf, playOf } from "./controls.js";
import { Offer } from "./offer.js";
import { previewInWords } from "./outcome.js";
import { Selection } from "./selection.js";
import { promptFor, Slip } from "./slip.js";
import { showMarks } from "./stamps.js";

/** "slot key" is a key that names a control, and "focus" is Enter or Space on one. @typedef {"mouse" | "touch" | "slot key" | "focus"} Input */

export const UNCONFIRMED = "That move has not been made yet. Confirm it, or cancel it.";

export class Aiming {
  /** @type {Selection | undefined} */
  selection;
  /** The move that is one confirmation away. @type {Move | undefined} */
  armed;
  /** The control that was last pressed, while it has something selected or armed. @type {string | undefined} */
  pressed;
  /** The control that the mouse or the focus rests on. @type {string | undefined} */
  #pointed;
  /** @type {Child} */
  #note;
  offer = new Offer();
  slip = new Slip(this);

  /** @param {import("./board.js").Board} board @param {(move: Move) => void} take @param {(move?: Move) => void} onShown */
  constructor(board, take, onShown) {
    this.board = board;
    this.take = take;
    this.onShown = onShown;
    board.tray.append(this.offer.node);
    board.ledger.node.before(this.slip.node);
  }

  get table() {
    return this.board.run.table;
  }

  /** @param {string | undefined} control */
  leadOf(control) {
    const isSelectedCard = this.selection && control === `card:${this.selection.card}`;
    return (isSelectedCard && this.armed) || leadOf(control, this.table, this.selection);
  }

  /** @param {string | undefined} control */
  nodeOf(control) {
    return one(`[data-control="${control}"]`, this.board.node);
  }

  /** Starts afresh from the table as it now stands. */
  show() {
    this.offer.show(this.table);
    this.#set();
  }

  /** @param {string | undefined} control */
  point(control) {
    if (control === this.#pointed) return;
    this.#pointed = control;
    this.#paint();
  }

  /** @param {string} control @param {Input} input */
  press(control, input) {
    hideToast();
    const lead = this.leadOf(control);
    const isConfirmed = lead === this.armed && (input === "focus" || control === this.pressed);
    if (!lead) this.#explain(control, input);
    else if (lead instanceof Selection) this.select(lead, control, input === "slot key" || input === "focus");
    else if (control === "end") this.#endTurn(lead);
    else if (input === "mouse" || isConfirmed) this.take(lead);
    else this.arm(lead, control);
  }

  /** The forecast always shows this move, so one press makes it, unless another is under way. @param {Move} move */
  #endTurn(move) {
    if (this.armed && this.armed !== move) toast(UNCONFIRMED);
    else if (this.selection) this.arm(move, "end");
    else this.take(move);
  }

  /** A press that leads to no move. @param {string} control @param {Input} input */
  #explain(control, input) {
    const [kind, id] = partsOf(control);
    const card = this.board.card(id);
    if (kind === "card" && id === this.selection?.card) this.cancel();
    else if (kind === "discard" && card)
      toast(this.table.choice ? "Answer the choice first." : `${card.face.name} cannot be discarded.`);
    else if (kind === "card" && card?.unplayable) toast(`${card.face.name}: ${card.unplayable.toLowerCase()}.`);
    else if (kind === "card" && input !== "slot key") this.board.inspect(id);
  }

  /** With one target there is nothing left to decide, so the move is armed. @param {Selection} selection @param {string} [control] */
  select(selection, control, moveFocus = false) {
    const only = selection.need === "target" && selection.moves.length === 1;
    this.#set(selection, only ? selection.moves[0] : undefined, control);
    sound("select");
    narrate(promptFor(selection, this.table));
    const next = this.nodeOf(`card:${selection.eligible.find((id) => !selection.picks.includes(id))}`);
    if (moveFocus) (one(".option:enabled", this.slip.node) ?? next)?.focus();
  }

  /** @param {Move} move @param {string} [control] @param {Child} [note] */
  arm(move, control, note) {
    const play = playOf(move);
    const fresh =
      play &&
      new Selection(play.card, this.table.moves).with({
        branch: play.branch ?? undefined,
        picks: play.cards ?? [],
        picksDone: true,
      });
    this.offer.setAside(false);
    this.#set(this.selection?.moves.some((each) => each === move) ? this.selection : fresh, move, control, note);
    sound("select");
    if (move.preview) narrate(previewInWords(move.preview));
  }

  /** Nothing selected or armed. Returns whether something was. */
  cancel() {
    const busy = Boolean(this.selection ?? this.armed);
    this.#set();
    return busy;
  }

  /** Turns from the cards on offer to the hand, or back. */
  turnOffer() {
    this.offer.setAside(!this.offer.isAside);
    this.#set();
  }

  /** Turns the cards on offer to their upgraded faces, or back. */
  turnUpgrades() {
    if (!this.offer.hasUpgrades) return;
    const focused = controlAt(document.activeElement);
    this.offer.showUpgrades(!this.offer.showsUpgrades);
    if (focused) this.nodeOf(focused)?.focus();
    this.#set();
    narrate(this.offer.showsUpgrades ? "The offer is shown upgraded." : "The offer is shown as it is.");
  }

  /** Opens the card behind a control; failing that, the one that is being played or asks the question. @param {string} [control] */
  inspect(control = this.#pointed ?? this.pressed) {
    const [kind, number] = partsOf(control);
    const { choice } = this.table;
    const option = kind === "option" ? choice?.options[number] : undefined;
    const asker = lookUp(book.compendium.cards, choice?.source ?? "");
    if (kind === "card" || kind === "discard") this.board.inspect(number);
    else if (option?.faces.length) inspectCards(plain(option.text), option.faces);
    else if (asker) inspectCard(asker);
    else this.board.inspect(this.selection?.card ?? cardOf(this.armed?.action));
  }

  /** @param {Selection} [selection] @param {Move} [armed] @param {string} [pressed] @param {Child} [note] */
  #set(selection, armed, pressed, note) {
    [this.selection, this.armed, this.pressed, this.#note, this.#pointed] = [
      selection,
      armed,
      pressed,
      note,
      undefined,
    ];
    const focus = this.slip.focus();
    this.slip.showControls();
    this.#paint();
    if (focus) (this.slip.refocus(focus) ?? this.board.tray).focus({ preventScroll: true });
  }

  #paint() {
    const pointed = this.#pointed ? this.leadOf(this.#pointed) : undefined;
    const move = pointed instanceof Selection || !pointed ? this.armed : pointed;
    showMarks(this, move, pointed instanceof Selection ? pointed : this.selection);
    this.offer.mark(this.armed);
    this.board.ledger.showVitals(this.table, move?.preview);
    this.board.lines.showAim(playOf(move)?.card, playOf(move)?.target ?? undefined);
    this.slip.showMove(move, move === this.armed && this.#note);
    this.onShown(move);
  }
}
