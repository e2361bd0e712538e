// Settings. They apply at once, and are kept with the profile.
import { report } from "../api.js";
import { changeSettings, forgetTaught, home } from "../profile.js";
import { applyVolume, sound } from "../sound.js";
import { button, h } from "../ui/dom.js";
import { toast } from "../ui/notify.js";
import { openSheet } from "../ui/sheet.js";

/** @param {string} label @param {"volume" | "speed" | "textSize"} name @param {number} min @param {number} max @param {number} step */
function slider(label, name, min, max, step) {
  const percent = (/** @type {number} */ value) => `${Math.round(value * 100)}%`;
  const shown = h("span", { "aria-hidden": "true" }, percent(home.settings[name]));
  const input = h("input", {
    type: "range",
    name,
    min,
    max,
    step,
    value: home.settings[name],
    "aria-valuetext": shown.textContent,
  });
  input.addEventListener("input", () => {
    shown.textContent = percent(input.valueAsNumber);
    input.setAttribute("aria-valuetext", shown.textContent);
  });
  input.addEventListener("change", () => {
    changeSettings({ [name]: input.valueAsNumber });
    applyVolume();
    sound("clear");
  });
  return h("label", "setting", h("span", "", label), input, shown);
}

export function settingsForm() {
  const still = h("input", { type: "checkbox", name: "reducedMotion", checked: home.settings.reducedMotion });
  still.addEventListener("change", () => changeSettings({ reducedMotion: still.checked }));
  return h(
    "div",
    "entries",
    slider("Volume", "volume", 0, 1, 0.05),
    slider("Animation speed", "speed", 0.5, 3, 0.25),
    slider("Text size", "textSize", 1, 1.5, 0.1),
    h("label", "setting", h("span", "", "Reduce motion"), still),
    h(
      "p",
      "",
      button(
        "Show the tips again",
        () => forgetTaught().then(() => toast("The tips will show again."), report),
        "plain",
      ),
    ),
  );
}

export function openSettings() {
  openSheet("Settings", settingsForm());
}
