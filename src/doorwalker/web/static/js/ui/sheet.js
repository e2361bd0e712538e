// Modal sheets. The browser traps the focus in one, and gives it back when it closes.
import { button, h, kbd, one } from "./dom.js";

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
  // The second click of the double click that opened a sheet must neither answer nor dismiss it.
  let firstClick = true;
  sheet.addEventListener(
    "click",
    (event) => {
      if (firstClick && event.detail > 1) event.stopPropagation();
      else if (event.target === sheet) sheet.close();
      firstClick &&= event.detail > 1;
    },
    true,
  );
  sheet.addEventListener("mousedown", (event) => firstClick && event.detail > 1 && event.preventDefault());
  document.body.append(sheet);
  sheet.showModal();
  (one("[autofocus]", sheet) ?? close).focus();
  return sheet;
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

export function sheetIsOpen() {
  return one("dialog[open]") !== null;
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
