// What the game knows of this player: worlds, unlocks and settings.
import { game, report } from "./api.js";
import { chooseLayout } from "./ui/layout.js";
import { showProblems } from "./ui/notify.js";

/** @type {EarlyHome} */
export let home;

const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

export async function loadHome() {
  home = await game.home();
  applySettings();
  showProblems(home.problems);
  return home;
}

export function isStill() {
  return home.settings.reducedMotion || prefersStill.matches;
}

function applySettings() {
  document.documentElement.style.setProperty("--text-scale", String(home.settings.textSize));
  document.documentElement.classList.toggle("is-still", isStill());
  chooseLayout();
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(home.settings, changes);
  applySettings();
  game.changeSettings(changes).catch(report);
}

/** @param {string[]} ids the prompts that need not be shown again */
export function markTaught(ids) {
  home.taught.push(...ids);
  game.teach({ ids }).catch(report);
}

export function forgetTaught() {
  home.taught = [];
  return game.teach({ reset: true });
}
