// One gesture does one thing. A press that changes what is on show is spent, and its echo (the second half of a
// double click or tap, a key pressed twice or held) never reaches whatever has taken its place.

const ECHO_TIME = 500;
const SAME_SPOT = 24;
// Other keys only show things, so they may come as fast as they like.
const ACTING_KEYS = ["ENTER", " ", "E"];
/** @type {Record<string, string>} */
const KEYS_BY_PLACE = { Minus: "-", Equal: "=" };

/** @typedef {{ key?: string, x?: number, y?: number, isMouse?: boolean }} Press */

/** @type {Press | undefined} */
let latest;
/** @type {{ press: Press, until: number } | undefined} */
let spent;

/**
 * A key's name in capitals, on any keyboard layout. The number row goes by place, and so do letters of other scripts.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  if (key === "?" || /^[a-z]$/i.test(key)) return key.toUpperCase();
  if (/^Digit\d$/.test(code)) return code.slice(-1);
  if (/^Key.$/.test(code) && /^[\p{L}\p{M}]$/u.test(key)) return code.slice(-1);
  return KEYS_BY_PLACE[code] ?? key.toUpperCase();
}

/** Whether the latest press came from a mouse, which has shown its result by hovering. */
export function pressedByMouse() {
  return Boolean(latest?.isMouse);
}

/** Marks the latest press as spent, until a moment after `work` is done. @param {Promise<unknown>} [work] */
export function spendPress(work) {
  if (!latest) return;
  const mark = { press: latest, until: Number.POSITIVE_INFINITY };
  const settle = () => {
    mark.until = performance.now() + ECHO_TIME;
  };
  spent = mark;
  if (work) work.then(settle, settle);
  else settle();
}

/** @param {MouseEvent} event */
function isPointerEcho({ detail, clientX, clientY }) {
  if (!spent || !detail || spent.press.key) return false;
  // A mouse counts its own clicks, by the system's double-click time.
  if (spent.press.isMouse) return detail > 1;
  const { x = 0, y = 0 } = spent.press;
  return performance.now() < spent.until && Math.hypot(clientX - x, clientY - y) < SAME_SPOT;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function watchGestures() {
  let isMouse = false;
  addEventListener(
    "pointerdown",
    (event) => {
      isMouse = event.pointerType === "mouse";
    },
    true,
  );
  addEventListener(
    "mousedown",
    (event) => {
      if (isPointerEcho(event)) swallow(event);
      else [latest, spent] = [{ x: event.clientX, y: event.clientY, isMouse }, undefined];
    },
    true,
  );
  addEventListener("click", (event) => isPointerEcho(event) && swallow(event), true);
  addEventListener(
    "keydown",
    (event) => {
      const key = keyOf(event);
      const isTyping = key !== "ENTER" && event.target instanceof HTMLInputElement;
      const isEcho = event.repeat || (spent?.press.key === key && performance.now() < spent.until);
      if (isEcho && !isTyping && ACTING_KEYS.includes(key)) swallow(event);
      else [latest, spent] = [{ key }, undefined];
    },
    true,
  );
}
