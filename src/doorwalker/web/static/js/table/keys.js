// The keyboard at the table.
import { all, hit, one } from "../ui/dom.js";
import { toast } from "../ui/notify.js";
import { sheetIsOpen } from "../ui/sheet.js";
import { SLOT_KEYS } from "./hand.js";

/** @type {[keys: string, does: string][]} */
export const SHORTCUTS = [
  ["1 to 9, 0, -, =", "Pick that slot or option. The same key again, or Enter, confirms"],
  ["← →", "Move along the hand"],
  ["D, then a slot's key", "Discard that hazard"],
  ["E", "End the turn"],
  ["Esc", "Cancel, or close a sheet"],
  ["I", "Inspect the card in focus"],
  ["Z", "Undo"],
  ["H", "Hint"],
  ["A, P, X, W", "Open the draw, played, discard or world pile"],
  ["L, K, M, ?", "Log, rules in force, menu, help"],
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
      // A held key must not end turn after turn.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      if (!isShortcut(event) || event.defaultPrevented || event.repeat) return;
      const control = all("[data-key]", all("dialog[open]").at(-1) ?? document).find(
        ({ dataset }) => dataset.key === event.key.toUpperCase(),
      );
      if (!control) return;
      event.preventDefault();
      control.click();
    },
    { signal },
  );
}

/** @param {import("./board.js").Board} board @param {import("./aiming.js").Aiming} aiming */
export function listenToHandKeys(board, aiming) {
  let discarding = false;
  document.addEventListener(
    "keydown",
    (event) => {
      if (!isShortcut(event) || sheetIsOpen() || event.key === "Shift") return;
      const { hand } = board.run.table;
      const key = event.key.toUpperCase();
      const slot = SLOT_KEYS.indexOf(key);
      const focused = Number(hit(event, "[data-card]")?.dataset.card ?? NaN);
      const wasDiscarding = discarding;
      discarding = key === "D";
      if (slot >= 0 && !event.repeat) {
        const options = all(".option", aiming.slip.controls);
        const control = options.length
          ? options[slot]
          : board.hand.part(hand[slot]?.id, wasDiscarding ? ".discard" : ".card");
        const repeated = control === document.activeElement && aiming.armed === aiming.leadOf(control);
        control?.focus();
        if (control && (aiming.leadOf(control) || !control.closest(".slot--taken")))
          aiming.use(control, { careful: !repeated, byKeyboard: true });
      } else if (key === "ARROWLEFT" || key === "ARROWRIGHT") {
        const ids = aiming.selection?.eligible.length ? aiming.selection.eligible : hand.map((card) => card.id);
        const at = ids.indexOf(focused);
        board.hand.part(ids.at(key === "ARROWLEFT" ? Math.max(at, 0) - 1 : (at + 1) % ids.length))?.focus();
      } else if (key === "E" && aiming.armed && aiming.armed.action.kind !== "EndTurn") {
        toast("That move has not been made yet. Press Enter to make it, or Esc to cancel.");
      } else if (key === "D") {
        aiming.reset();
        toast("Discard which hazard? Press its slot's key.");
      } else if (key === "I") {
        board.inspect(
          Number.isNaN(focused) ? (aiming.selection?.card ?? Number(one("[data-card]:hover")?.dataset.card)) : focused,
        );
      } else if (key === "ESCAPE") {
        if (!aiming.reset()) aiming.point(null);
      } else return;
      event.preventDefault();
    },
    { signal: board.signal },
  );
}
