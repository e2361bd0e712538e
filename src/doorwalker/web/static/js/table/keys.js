// The keyboard at the table.
import { all, hit } from "../ui/dom.js";
import { keyOf } from "../ui/gestures.js";
import { toast } from "../ui/notify.js";
import { sheetIsOpen, topSheet } from "../ui/sheet.js";
import { UNCONFIRMED } from "./aiming.js";
import { answersInHand, controlAt, SLOT_KEYS } from "./controls.js";

/** @type {[keys: string, does: string][]} */
export const SHORTCUTS = [
  ["1 to 9, 0, -, =", "Pick that slot or option. The same key again, or Enter, confirms"],
  ["← →", "Move along the hand, or the options"],
  ["D, then a slot's key", "Discard that hazard"],
  ["T, Y, U", "Use the first, second or third ability, in a world that has any"],
  ["E, F", "End the turn, see the whole forecast"],
  ["N, V, G", "In an offer: decline, see your hand, see the cards upgraded"],
  ["Esc", "Cancel, or close a sheet"],
  ["I", "Inspect the card in focus"],
  ["Z", "Undo"],
  ["H", "Hint"],
  ["A, P, X, W", "Open the draw, played, discard or world pile"],
  ["B, S", "See your whole deck, the Shadow"],
  ["L, K, M, ?", "Log, the run's modifiers if it has any, menu, help"],
];

/** @param {KeyboardEvent} event */
function isShortcut(event) {
  return !(event.ctrlKey || event.metaKey || event.altKey || hit(event, "input[type=text], select"));
}

/** Presses the control that carries the key: in the topmost sheet, or else on the screen. @param {AbortSignal} signal */
export function listenToShortcuts(signal) {
  document.addEventListener(
    "keydown",
    (event) => {
      if (!isShortcut(event) || event.defaultPrevented || event.repeat) return;
      const control = all("[data-key]", topSheet() ?? document).find(({ dataset }) => dataset.key === keyOf(event));
      if (!control) return;
      event.preventDefault();
      control.click();
    },
    { signal },
  );
}

/** The options while there are any, and otherwise the cards that can be picked next. @param {import("./aiming.js").Aiming} aiming */
function rowOf({ table, selection, offer, board }) {
  const options = all('[data-control^="option:"]', board.node).map((node) => node.dataset.control ?? "");
  const eligible = selection?.eligible ?? [...answersInHand(table).keys()];
  const cards = eligible.length ? eligible : table.hand.map(({ id }) => id);
  return { options, row: options.length && !offer.isAside ? options : cards.map((id) => `card:${id}`) };
}

/** @param {import("./aiming.js").Aiming} aiming @param {number} slot @param {boolean} discarding */
function pressSlot(aiming, slot, discarding) {
  const { options } = rowOf(aiming);
  const id = aiming.table.hand[slot]?.id;
  const kind = discarding || (aiming.armed && aiming.pressed === `discard:${id}`) ? "discard" : "card";
  const control = options.length ? options[slot] : id !== undefined && `${kind}:${id}`;
  if (!control) return;
  if (aiming.armed && !aiming.selection && !aiming.leadOf(control)) return toast(UNCONFIRMED);
  if (aiming.offer.isAside) aiming.turnOffer();
  aiming.nodeOf(control)?.focus();
  aiming.press(control, "slot key");
}

/** @param {import("./aiming.js").Aiming} aiming */
export function listenToHandKeys(aiming) {
  let discarding = false;
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (!isShortcut(event) || sheetIsOpen() || event.key === "Shift") return;
    const [key, focused, wasDiscarding] = [keyOf(event), controlAt(event.target), discarding];
    discarding = key === "D" && !aiming.table.choice;
    if (key === "ARROWLEFT" || key === "ARROWRIGHT") {
      const { row } = rowOf(aiming);
      const at = row.indexOf(focused ?? "");
      aiming.nodeOf(row.at(key === "ARROWLEFT" ? Math.max(at, 0) - 1 : (at + 1) % row.length))?.focus();
    } else if (event.repeat) return;
    else if (SLOT_KEYS.includes(key)) pressSlot(aiming, SLOT_KEYS.indexOf(key), wasDiscarding);
    else if (key === "ENTER" && aiming.armed && !hit(event, "button")) aiming.take(aiming.armed);
    else if (key === "N" && aiming.leadOf("decline")) {
      aiming.board.tray.focus({ preventScroll: true });
      aiming.press("decline", "slot key");
    } else if (key === "V") aiming.turnOffer();
    else if (key === "G") aiming.turnUpgrades();
    else if (key === "I") aiming.inspect(focused);
    else if (key === "ESCAPE") aiming.cancel();
    else if (key === "D") {
      aiming.cancel();
      toast(discarding ? "Discard which hazard? Press its slot's key." : "Answer the choice first.");
    } else return;
    event.preventDefault();
  };
  document.addEventListener("keydown", onKey, { signal: aiming.board.signal });
}
