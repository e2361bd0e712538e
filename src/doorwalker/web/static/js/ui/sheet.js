// Modal sheets. The browser traps the focus in one, and gives it back when it closes.
import { all, button, h, kbd, one } from "./dom.js";
import { spendPress } from "./gestures.js";

/** The address of the history entry that was added for Back to use up, while that entry is the current one. @type {string | null} */
let cushion = null;

function addCushion() {
  if (!history.state?.cushion) history.pushState({ cushion: true }, "");
  cushion = location.href;
}

/** Back closes the topmost sheet. With none open, an entry that was added for one is passed through. */
export function watchBack() {
  const note = () => {
    cushion = history.state?.cushion ? location.href : null;
  };
  note();
  addEventListener("popstate", () => {
    const leftCushion = cushion === location.href && !history.state?.cushion;
    note();
    if (!leftCushion) return;
    const sheet = topSheet();
    if (!sheet) return history.back();
    sheet.close();
    if (topSheet()) addCushion();
  });
}

export function topSheet() {
  return /** @type {HTMLDialogElement | undefined} */ (all("dialog[open]").at(-1));
}

/**
 * @param {string} title @param {Child} body
 * @param {{ kind?: string, closeLabel?: string, onClose?: () => void }} [options]
 */
export function openSheet(title, body, { kind = "", closeLabel = "Close", onClose } = {}) {
  const classes = kind
    .split(" ")
    .filter(Boolean)
    .map((name) => `sheet--${name}`)
    .join(" ");
  const scroller = h("div", { class: "sheet__body", tabindex: 0, role: "group", "aria-label": title }, body);
  const close = button([closeLabel, kbd("Esc")], () => sheet.close());
  const sheet = h(
    "dialog",
    { class: `sheet on-paper ${classes}`, "aria-label": title },
    h("div", "sheet__head", h("h2", "", title), close),
    scroller,
  );
  sheet.addEventListener("close", () => {
    sheet.remove();
    onClose?.();
  });
  sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());
  sheet.addEventListener("click", () => sheet.open || spendPress());
  // A sheet that was asked for twice, while its content was on the way, opens once.
  if (topSheet()?.getAttribute("aria-label") === title) topSheet()?.close();
  spendPress();
  addCushion();
  document.body.append(sheet);
  sheet.showModal();
  (one("[autofocus]", sheet) ?? close).focus();
  return sheet;
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

export function sheetIsOpen() {
  return topSheet() !== undefined;
}

/** The safe answer has the focus. @param {string} title @param {Child} body @param {string} yes @returns {Promise<boolean>} */
export function confirmFirst(title, body, yes) {
  return new Promise((resolve) => {
    const agree = button(
      yes,
      () => {
        resolve(true);
        sheet.close();
      },
      "danger",
    );
    const sheet = openSheet(title, [body, h("div", "buttons", agree)], {
      closeLabel: "Go back",
      onClose: () => resolve(false),
    });
  });
}
