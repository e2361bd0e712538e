// Which layout the window has room for. Room is measured in rem, which the text size scales, so large text on a
// desktop is the same case as a small window.
import { byId } from "./dom.js";

const WIDE = { width: 72, height: 40 };
const LEAST_SIDEWAYS_WIDTH = 28;
const NARROW_WIDTH = 54;
const TIGHT = { width: 22, height: 22 };

/** `rem` is in pixels. */
export const room = { layout: "wide", rem: 16 };

export function chooseLayout() {
  const root = document.documentElement;
  const rem = Number.parseFloat(getComputedStyle(root).fontSize);
  const [width, height] = [innerWidth / rem, (innerHeight - byId("banner").offsetHeight) / rem];
  const isSideways = width >= LEAST_SIDEWAYS_WIDTH && width > height * 1.2;
  room.rem = rem;
  room.layout = width >= WIDE.width && height >= WIDE.height ? "wide" : isSideways ? "sideways" : "upright";
  root.dataset.layout = room.layout;
  root.classList.toggle("is-narrow", width < NARROW_WIDTH);
  root.classList.toggle("is-tight", width < TIGHT.width || height < TIGHT.height);
}

export function watchLayout() {
  chooseLayout();
  addEventListener("resize", chooseLayout);
  new ResizeObserver(() => requestAnimationFrame(chooseLayout)).observe(byId("banner"));
}
