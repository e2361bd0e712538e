// The slip: what the move in view would do, and the buttons that a decision needs.
import { all, button, fill, h, kbd } from "../ui/dom.js";
import { rich } from "../ui/words.js";
import { SLOT_KEYS } from "./controls.js";
import { needsOffer, questionOf, wordedOption } from "./offer.js";
import { isDangerous, outcomeList, verdictNode } from "./outcome.js";
import { Selection } from "./selection.js";

const PROMPTS = { branch: "choose one", picks: "pick a card of yours to give up", target: "choose a hazard" };

/** @param {Selection | undefined} selection @param {Table} table */
export function promptFor(selection, { hand }) {
  const need = selection?.need;
  return need ? `${hand.find(({ id }) => id === selection.card)?.face.name}: ${PROMPTS[need]}` : "";
}

export class Slip {
  #body = h("div", { class: "slip__body", role: "group", "aria-label": "Result" });
  #options = h("div", "slip__options");
  #buttons = h("div", "slip__buttons");
  node = h(
    "section",
    { class: "slip paper on-paper", "aria-label": "Preview", hidden: true },
    h("div", "slip__page", this.#body, this.#options),
    this.#buttons,
  );

  /** @param {import("./aiming.js").Aiming} aiming */
  constructor(aiming) {
    this.aiming = aiming;
  }

  /** With no move, what is being asked. @param {Move | undefined} move @param {Child} note */
  showMove(move, note) {
    const { table, selection, armed } = this.aiming;
    const preview = move?.preview;
    const prompt =
      promptFor(selection, table) || (table.choice ? questionOf(table.choice) : armed && "Confirm this move?");
    this.node.classList.toggle("is-aside", move !== armed);
    this.node.hidden = !(preview ?? prompt);
    const task = table.choice && h("p", "", this.aiming.leadOf("decline") ? "Choose one, or decline." : "Choose one.");
    if (!preview) return fill(this.#body, h("h2", "", h("span", "", prompt)), task);
    fill(
      this.#body,
      h("h2", "", h("span", "", rich(preview.title)), verdictNode(preview, table)),
      outcomeList(preview),
      note,
    );
  }

  showControls() {
    const buttons = this.#makeButtons();
    fill(this.#options, this.#makeOptions());
    fill(this.#buttons, buttons);
    // What may need scrolling can take the focus, but not while it only follows the mouse or the focus.
    if (this.#buttons.firstChild) this.#body.tabIndex = 0;
    else this.#body.removeAttribute("tabindex");
  }

  /** Which of its buttons has the focus, to be given to `refocus` once they are made anew. */
  focus() {
    const focused = all("button", this.node).find((each) => each === document.activeElement);
    return focused && { control: focused.dataset.control };
  }

  /** @param {{ control?: string }} was */
  refocus({ control }) {
    const buttons = all("button", this.node);
    return (
      buttons.find((each) => control && each.dataset.control === control) ??
      buttons.find((each) => each.dataset.confirm !== undefined)
    );
  }

  /** The branches of the selected card, or the answers to a short question. */
  #makeOptions() {
    const { table, selection, armed, board } = this.aiming;
    const asked = table.choice && !needsOffer(table.choice) ? table.choice.options.map((option) => option.text) : [];
    const wordings = selection?.need === "branch" ? (board.card(selection.card)?.branches ?? []) : asked;
    return wordings.map((words, index) => {
      const lead = this.aiming.leadOf(`option:${index}`);
      const moves = lead instanceof Selection ? lead.moves : lead ? [lead] : [];
      const option = wordedOption(words, index, SLOT_KEYS[index], moves, table);
      option.classList.toggle("is-armed", Boolean(armed) && lead === armed);
      return option;
    });
  }

  #makeButtons() {
    const { aiming } = this;
    const { table, selection, armed, offer } = aiming;
    const stop = selection?.canStopPicking && selection.with({ picksDone: true });
    const declining = !armed && /** @type {Move | undefined} */ (aiming.leadOf("decline"));
    const isBusy = Boolean(selection ?? armed);
    const hasCard = Boolean(selection ?? table.choice?.source) || (armed && armed.action.kind !== "EndTurn");
    return [
      armed &&
        button(["Confirm", kbd("Enter")], () => aiming.take(armed), isDangerous(armed.preview) ? "danger" : "go", {
          "data-confirm": true,
        }),
      stop && button("Pick no more", () => (stop.move ? aiming.arm(stop.move) : aiming.select(stop, undefined, true))),
      isBusy && button(["Cancel", kbd("Esc")], () => aiming.cancel()),
      declining &&
        h(
          "button",
          { class: "button", "data-control": "decline", "aria-keyshortcuts": "N" },
          "Decline",
          kbd("N"),
          isDangerous(declining.preview) && declining.preview && verdictNode(declining.preview, table),
        ),
      !armed &&
        table.choice &&
        needsOffer(table.choice) &&
        button(
          [offer.isAside ? "Return to the choice" : "See your hand", kbd("V")],
          () => aiming.turnOffer(),
          offer.isAside ? "go" : "",
          { "aria-keyshortcuts": "V" },
        ),
      hasCard && button(["Inspect", kbd("I")], () => aiming.inspect(aiming.pressed ?? ""), "plain"),
    ];
  }
}
