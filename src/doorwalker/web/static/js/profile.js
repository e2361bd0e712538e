// What the server knows of this player: worlds, unlocks and settings.
import { get, post, report } from "./api.js";

/** @type {Home} */
export let home;

const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

export async function loadHome() {
  home = await get("home");
  applySettings();
  return home;
}

export function isStill() {
  return home.settings.reducedMotion || prefersStill.matches;
}

function applySettings() {
  document.documentElement.style.setProperty("--text-scale", String(home.settings.textSize));
  document.documentElement.classList.toggle("is-still", isStill());
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(home.settings, changes);
  applySettings();
  post("settings", changes).catch(report);
}

/** @param {string[]} ids the prompts that need not be shown again */
export function markTaught(ids) {
  home.taught.push(...ids);
  post("taught", { ids }).catch(report);
}

export function forgetTaught() {
  home.taught = [];
  return post("taught", { ids: [], reset: true });
}
