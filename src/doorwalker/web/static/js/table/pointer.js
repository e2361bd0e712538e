// Mouse, pen and touch at the table: hover, click-then-target and drag-to-target.
import { hit } from "../ui/dom.js";
import { narrate } from "../ui/notify.js";
import { previewInWords } from "./outcome.js";
import { Selection } from "./selection.js";

const CONTROLS = ".slot .card, .discard, .option, .end-turn";
const DRAG_START = 12;
const LIFT_TO_PLAY = 90;

/** @param {import("./board.js").Board} board @param {import("./aiming.js").Aiming} aiming @param {() => number} sent actions sent so far */
export function listenToPointer(board, aiming, sent) {
  const { node, signal } = board;
  /** @type {{ card: HTMLElement, x: number, y: number, live: boolean } | undefined} */
  let drag;
  let byTouch = false;
  let dropped = false;
  let sentAtFirstClick = -1;

  node.addEventListener(
    "pointerover",
    (event) => event.pointerType !== "touch" && !drag?.live && aiming.point(hit(event, CONTROLS)),
  );
  node.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && aiming.point(null));
  node.addEventListener("focusin", (event) => {
    if (!hit(event, ":focus-visible")) return;
    const control = hit(event, CONTROLS);
    const lead = aiming.leadOf(control);
    aiming.point(control);
    if (lead && !(lead instanceof Selection) && lead.preview) narrate(previewInWords(lead.preview));
  });

  // The second click of a double click must not act on whatever the first one brought under the pointer.
  node.addEventListener(
    "click",
    (event) => {
      if (event.detail <= 1) sentAtFirstClick = sent();
      if (dropped || (event.detail > 1 && sentAtFirstClick !== sent() && hit(event, `${CONTROLS}, .slip`)))
        event.stopPropagation();
    },
    true,
  );
  node.addEventListener("click", (event) => {
    const control = hit(event, CONTROLS);
    const byKeyboard = event.detail === 0;
    // The forecast already previews End Turn, so a touch need not.
    if (control) aiming.use(control, { careful: byTouch && !byKeyboard && !control.matches(".end-turn"), byKeyboard });
    else if (event.target instanceof Element && event.target.isConnected && !hit(event, "button, .slip, [data-term]"))
      aiming.reset();
  });

  node.addEventListener("pointerdown", (event) => {
    [byTouch, dropped] = [event.pointerType === "touch", false];
    const card = hit(event, ".slot--yours .card");
    drag = card && event.button === 0 ? { card, x: event.clientX, y: event.clientY, live: false } : undefined;
  });
  const under = (/** @type {PointerEvent} */ event) =>
    document.elementFromPoint(event.clientX, event.clientY)?.closest(".slot--taken .card") ?? null;
  addEventListener(
    "pointermove",
    (event) => {
      if (!drag || (!drag.live && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < DRAG_START)) return;
      if (!drag.live) {
        aiming.reset();
        const lead = aiming.leadOf(drag.card);
        if (lead instanceof Selection) aiming.select(lead);
        else if (lead) aiming.arm(lead);
        drag.live = true;
      }
      const target = under(event);
      aiming.point(target);
      if (!target) board.lines.showAim(aiming.selection?.card, { x: event.clientX, y: event.clientY });
    },
    { signal },
  );
  addEventListener(
    "pointerup",
    (event) => {
      if (drag?.live) {
        const lead = aiming.leadOf(under(event));
        const lifted = drag.y - event.clientY > LIFT_TO_PLAY || under(event);
        const move = lead instanceof Selection ? undefined : (lead ?? (lifted ? aiming.selection?.move : undefined));
        board.lines.showAim();
        if (move) aiming.take(move);
        dropped = true;
        setTimeout(() => (dropped = false));
      }
      drag = undefined;
    },
    { signal },
  );
  addEventListener("pointercancel", () => (drag = undefined), { signal });
}
