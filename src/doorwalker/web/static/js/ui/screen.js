// The screen on show, and the painted scene behind it.

import { all, byId, cssUrl, fill, h, one } from "./dom.js";
import { spendPress } from "./gestures.js";
import { hideTip } from "./inspect.js";
import { sharedPicture } from "./pictures.js";
import { closeSheets } from "./sheet.js";

export const TITLE_PICTURE = sharedPicture("shared-title");

let leaving = new AbortController();

/** Replaces the screen and focuses its heading. The signal aborts when the next one comes. @param {string} title @param {HTMLElement} screen */
export function showScreen(title, screen) {
  leaving.abort();
  leaving = new AbortController();
  closeSheets();
  spendPress();
  hideTip();
  document.title = title ? `${title} · Doorwalker` : "Doorwalker";
  fill(byId("screen"), screen);
  fill(byId("effects"));
  scrollTo(0, 0);
  (one("[autofocus]", screen) ?? one("h1", screen))?.focus({ preventScroll: true });
  return leaving.signal;
}

/** A sheet of paper in the middle of the scene. @param {string} title @param {string} classes @param {Child} tools @param {Child[]} body */
export function showPage(title, classes, tools, ...body) {
  const head = h("div", "page__head", h("h1", { tabindex: -1 }, title), tools && h("div", "buttons", tools));
  return showScreen(title, h("main", `page ${classes}`, h("div", "paper on-paper", head, body)));
}

export function homeLink() {
  return h("a", { class: "button", href: "#/home" }, "Choose a world");
}

/** With no look, the title picture. @param {"home" | "table" | "page"} use @param {Look} [look] @param {number} [intrusion] */
export function setScene(use, look, intrusion = 0) {
  const scene = byId("scene");
  if (!scene.firstChild) scene.append(h("i"));
  scene.dataset.for = use;
  setVariables(scene, {
    backdrop: cssUrl(look ? look.backdrop : TITLE_PICTURE),
    overlay: intrusion > 0 ? cssUrl(look?.overlay) : null,
    drained: look && look.saturation < 1 ? `saturate(${look.saturation})` : null,
    intrusion,
  });
  setVariables(document.documentElement, {
    sky: look?.palette.sky,
    ground: look?.palette.ground,
    ledger: look?.palette.paper,
    accent: look?.palette.accent,
    band: look?.frame.band,
    frame: look?.frame.edge,
    hue: look?.intrusionHue,
  });
}

/** @param {HTMLElement} element @param {Record<string, string | number | null | undefined>} values */
function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value ?? ""));
}

/** Draws the screen again, and keeps what was typed, ticked and focused in it. @param {() => void} draw */
export function redraw(draw) {
  const fields = () => /** @type {HTMLInputElement[]} */ (all("input[name], select[name]", byId("screen")));
  const before = fields();
  const [place, focused] = [scrollY, document.activeElement];
  draw();
  const after = fields();
  if (after[0] === before[0] || after.length !== before.length) return;
  for (const [index, field] of after.entries()) {
    const old = before[index];
    const isOnOffer =
      !(field instanceof HTMLSelectElement) || [...field.options].some(({ value }) => value === old.value);
    if (field.name !== old.name || !isOnOffer) continue;
    const differs = field.value !== old.value || field.checked !== old.checked;
    if (field.matches("[type=checkbox], [type=radio]")) field.checked = old.checked;
    else field.value = old.value;
    if (differs) field.dispatchEvent(new Event("change", { bubbles: true }));
    if (old !== focused) continue;
    field.focus({ preventScroll: true });
    if (field.type === "text") field.setSelectionRange(old.selectionStart, old.selectionEnd);
  }
  scrollTo(0, place);
}

/** Shows afresh whatever the address stands for. */
export function revisit() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}
