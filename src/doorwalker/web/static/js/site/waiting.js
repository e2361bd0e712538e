// What shows while the game is not there: the progress bar, the title, and the reason why it has stopped.
import { button, h } from "../ui/dom.js";
import { setScene, showPage, showScreen } from "../ui/screen.js";

const DOWNLOAD_SHARE = 0.9; // the rest of the bar stands for starting Python

const bar = h("progress", { max: 1, value: 0, "aria-label": "Loading the game" });
const strip = h("aside", { class: "loading", "aria-label": "Loading" }, h("span", "", "Loading the game"), bar);

/** @param {number | null} share of the download, or null when there is no more to wait for */
export function showProgress(share) {
  document.documentElement.classList.toggle("is-loading", share !== null);
  if (share === null) return strip.remove();
  bar.value = share * DOWNLOAD_SHARE;
  if (!strip.isConnected) document.body.append(strip);
}

export function showTitle() {
  setScene("page");
  showScreen("", h("main", "splash", h("h1", { class: "logo", tabindex: -1 }, "Doorwalker")));
}

/** @param {string} title @param {Child} words @param {string} label @param {() => void} wayOn */
export function showStop(title, words, label, wayOn) {
  showProgress(null);
  document.documentElement.classList.add("is-stopped");
  setScene("page");
  showPage(title, "", null, words, h("div", "buttons", button(label, wayOn, "go")));
}
