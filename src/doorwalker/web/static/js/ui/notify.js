// Telling the player things: a passing toast, a standing banner, and narration for screen readers.
import { byId, count, fill, h } from "./dom.js";

const TOAST_TIME = 4000;
const NARRATION_KEPT = 6;
let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  const box = byId("toast");
  box.togglePopover(false);
  box.showPopover();
  box.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.togglePopover(false), TOAST_TIME + message.length * 25);
}

/** @type {Map<string, Child>} */
const banners = new Map();

/** @param {string} key @param {Child} content null takes it down */
export function banner(key, content) {
  if (!content && !banners.delete(key)) return;
  if (content) banners.set(key, content);
  fill(
    byId("banner"),
    [...banners].map(([name, child]) => h("div", { "data-banner": name }, child)),
  );
}

/** @param {string[]} problems the errors in worlds' files */
export function showProblems(problems) {
  banner(
    "problems",
    problems.length > 0 && [
      h(
        "b",
        "",
        `Found ${count(problems.length, "error")}. A file's last playable version, if it had one, stays in use.`,
      ),
      h(
        "ul",
        { tabindex: 0 },
        problems.map((problem) => h("li", "", problem)),
      ),
    ],
  );
}

/** @param {string} message */
export function narrate(message) {
  const log = byId("narration");
  if (message) log.append(h("p", "", message));
  while (log.childElementCount > NARRATION_KEPT) log.firstElementChild?.remove();
}

export function hideToast() {
  byId("toast").togglePopover(false);
}
