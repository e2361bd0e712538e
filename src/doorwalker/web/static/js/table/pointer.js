// Mouse, pen and touch at the table: hover, press and drag-to-target.
import { hit } from "../ui/dom.js";
import { pressedByMouse } from "../ui/gestures.js";
import { narrate } from "../ui/notify.js";
import { controlAt } from "./controls.js";
import { clearPassing } from "./effects.js";
import { previewInWords } from "./outcome.js";
import { Selection } from "./selection.js";

const DRAG_START = 12;
const LIFT_TO_PLAY = 90;

/** @param {import("./aiming.js").Aiming} aiming */
export function listenToPointer(aiming) {
  const { node } = aiming.board;
  const isDragging = listenToDrags(aiming);
  const hover = (/** @type {PointerEvent} */ event) =>
    event.pointerType === "mouse" && !isDragging() && aiming.point(controlAt(event.target));
  node.addEventListener("pointermove", hover);
  // What slides under a resting mouse is shown too, unless the player has turned to the keyboard.
  node.addEventListener("pointerover", (event) => pressedByMouse() && hover(event));
  node.addEventListener("mousedown", (event) => controlAt(event.target) && clearPassing());
  node.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && aiming.point(undefined));
  node.addEventListener("focusin", (event) => {
    if (!hit(event, ":focus-visible")) return;
    const control = controlAt(event.target);
    const lead = aiming.leadOf(control);
    aiming.point(control);
    if (lead && !(lead instanceof Selection) && lead.preview) narrate(previewInWords(lead.preview));
  });
  node.addEventListener("click", (event) => {
    const control = controlAt(event.target);
    const input = event.detail === 0 ? "focus" : pressedByMouse() ? "mouse" : "touch";
    const asksAboutAWord = input === "touch" && hit(event, ".offer .kw");
    if ((event.detail > 0 && isDragging()) || asksAboutAWord) return;
    if (control) aiming.press(control, input);
    else if (event.target instanceof Element && event.target.isConnected && !hit(event, "button, .slip, [data-term]"))
      aiming.cancel();
  });
  node.addEventListener("contextmenu", (event) => {
    if (!hit(event, ".offered")) return;
    event.preventDefault();
    aiming.inspect(controlAt(event.target));
  });
}

/**
 * A finger drags only sideways, since up and down it scrolls, and a drag of its that comes to nothing leaves no trace.
 * @param {import("./aiming.js").Aiming} aiming @returns {() => boolean} whether a drag is under way, or has only just ended
 */
function listenToDrags(aiming) {
  const { node, signal, lines } = aiming.board;
  /** @type {{ control: string, x: number, y: number } | undefined} */
  let grip;
  let isLive = false;
  const hazardUnder = (/** @type {PointerEvent} */ { clientX, clientY }) =>
    controlAt(document.elementFromPoint(clientX, clientY)?.closest(".slot--taken .card") ?? null);

  node.addEventListener("pointerdown", (event) => {
    const control = controlAt(hit(event, ".slot--yours .card"));
    grip =
      control && event.button === 0 && !aiming.table.choice
        ? { control, x: event.clientX, y: event.clientY }
        : undefined;
    isLive = false;
  });
  const follow = (/** @type {PointerEvent} */ event) => {
    if (!grip) return;
    if (!isLive) {
      const [across, down] = [Math.abs(event.clientX - grip.x), Math.abs(event.clientY - grip.y)];
      if (Math.hypot(across, down) < DRAG_START || (event.pointerType !== "mouse" && down > across)) return;
      aiming.cancel();
      const lead = aiming.leadOf(grip.control);
      if (lead instanceof Selection) aiming.select(lead);
      else if (lead) aiming.arm(lead);
      isLive = true;
    }
    const target = hazardUnder(event);
    aiming.point(target);
    if (!target) lines.showAim(aiming.selection?.card, { x: event.clientX, y: event.clientY });
  };
  const release = (/** @type {PointerEvent} */ event) => {
    const from = grip;
    grip = undefined;
    if (!from || !isLive) return;
    setTimeout(() => {
      isLive = false;
    });
    lines.showAim();
    const target = hazardUnder(event);
    const isLifted = Boolean(target) || (event.pointerType === "mouse" && from.y - event.clientY > LIFT_TO_PLAY);
    const lead = aiming.leadOf(target) ?? aiming.selection?.move;
    if (event.type === "pointercancel") aiming.cancel();
    else if (isLifted && lead && !(lead instanceof Selection)) aiming.take(lead);
    // A click during which the mouse slipped still selects, and a card that has more to ask stays selected.
    else if (event.pointerType !== "mouse" && !isLifted) aiming.cancel();
  };
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
  return () => isLive;
}
