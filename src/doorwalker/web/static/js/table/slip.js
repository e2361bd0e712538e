// The slip: what the move in view would do, and the buttons that a decision needs.
import { openDeck } from "../sheets/build.js";
import { all, button, fill, h, kbd } from "../ui/dom.js";
import { book, lookUp, rich } from "../ui/words.js";
import { SLOT_KEYS } from "./controls.js";
import { placeOfChoice, questionOf, sharedLoss, wordedOption } from "./offer.js";
import { isGift } from "./options.js";
import { isDangerous, outcomeList, verdictNode } from "./outcome.js";
import { Selection } from "./selection.js";

const PROMPTS = { branch: "choose one", picks: "pick a card of yours to give up", target: "choose a hazard" };

/** @param {Selection | undefined} selection @param {Table} table */
export function promptFor(selection, { hand }) {
  const need = selection?.need;
  return need ? `${hand.find(({ id }) => id === selection.card)?.face.name}: ${PROMPTS[need]}` : "";
}

/** A rule that asks for one of the player's cards says why. @param {Question} choice @param {Table} table @param {boolean} canDecline */
function taskOf(choice, table, canDecline) {
  const { source, options } = choice;
  const isOfOwnCards = options.every((option) => option.faces[0]?.kind === "player" && !isGift(option));
  const rule = isOfOwnCards && book.compendium.rules.find(({ title }) => title === source);
  const place = placeOfChoice(table);
  const task = place === "hand" ? "Choose an outlined card in your hand" : "Choose one";
  if (canDecline) return rule ? rule.text : `${task}, or decline.`;
  return place === "offer" ? "" : `${task}.`;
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
    const task = table.choice && h("p", "", taskOf(table.choice, table, Boolean(this.aiming.leadOf("decline"))));
    if (!preview) return fill(this.#body, h("h2", "", h("span", "", prompt), sharedLoss(table)), task);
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
    return focused && { control: focused.dataset.control, look: focused.dataset.look };
  }

  /** @param {{ control?: string, look?: string }} was */
  refocus({ control, look }) {
    const buttons = all("button", this.node);
    return (
      buttons.find((each) => control && each.dataset.control === control) ??
      buttons.find((each) => look && each.dataset.look === look) ??
      buttons.find((each) => each.dataset.confirm !== undefined)
    );
  }

  /** The branches of the selected card, or the answers to a short question. */
  #makeOptions() {
    const { table, selection, armed, board } = this.aiming;
    const asked =
      table.choice && placeOfChoice(table) === "slip" ? table.choice.options.map((option) => option.text) : [];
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
    const { table, selection, armed } = aiming;
    const stop = selection?.canStopPicking && selection.with({ picksDone: true });
    const declining = !armed && /** @type {Move | undefined} */ (aiming.leadOf("decline"));
    const isBusy = Boolean(selection ?? armed);
    const answer = armed?.action.kind === "Choose" ? table.choice?.options[armed.action.option ?? -1] : undefined;
    const hasCard = table.choice
      ? Boolean(answer?.faces.length || lookUp(book.compendium.cards, table.choice.source ?? ""))
      : Boolean(selection) || (armed && armed.action.kind !== "EndTurn");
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
      !armed && placeOfChoice(table) === "offer" && this.#makeLookButtons(),
      hasCard && button(["Inspect", kbd("I")], () => aiming.inspect(aiming.pressed ?? ""), "plain"),
    ];
  }

  /** What a player may want to see before answering an offer. */
  #makeLookButtons() {
    const { aiming } = this;
    const { table, offer } = aiming;
    /** @param {string} lead left out where room is short @param {string} name @param {string} key @param {() => void} onclick @param {boolean} [isOn] */
    const look = (lead, name, key, onclick, isOn) =>
      button([h("span", "look", h("span", "look__lead", lead), name), kbd(key)], onclick, "", {
        "data-look": key,
        "aria-keyshortcuts": key,
        "aria-pressed": isOn === undefined ? null : String(isOn),
      });
    if (offer.isAside)
      return button(["Return to the choice", kbd("V")], () => aiming.turnOffer(), "go", {
        "data-look": "V",
        "aria-keyshortcuts": "V",
      });
    return [
      offer.hasUpgrades && look("See ", "upgrades", "G", () => aiming.turnUpgrades(), offer.showsUpgrades),
      table.hand.length > 0 && look("See your ", "hand", "V", () => aiming.turnOffer()),
      look("See your ", "deck", "B", () => openDeck(table)),
    ];
  }
}
