// How safe the profile is in this browser, and saying so plainly when it is not.
import { exportButton, importButton } from "../sheets/transfer.js";
import { button, h } from "../ui/dom.js";
import { banner } from "../ui/notify.js";
import { revisit } from "../ui/screen.js";

/** @type {Record<Trouble | "lost", [string, string]>} */
const WORDS = {
  refused: [
    "This browser does not let the game save.",
    "You can play, but all is lost when this tab closes, unless you export it.",
  ],
  full: [
    "This browser has no room to save.",
    "Free some space and try again, or export your profile to play elsewhere.",
  ],
  cleared: [
    "This browser's storage was cleared.",
    "Your profile was still open here, and has been saved again. Export it to be safe.",
  ],
  lost: ["This browser has cleared your saved profile.", "If you have an export, import it."],
};

export const keeping = {
  /** @type {Trouble | "lost" | null} */
  trouble: null,
  /** Whether the browser has promised not to clear the storage of its own accord. */
  isPersistent: false,
};

/** @param {Trouble | "lost" | null} trouble */
export function showTrouble(trouble) {
  keeping.trouble = trouble;
  if (!trouble) return banner("storage", null);
  const [what, advice] = WORDS[trouble];
  const outcome = h("span", { role: "status" });
  banner("storage", [
    h("b", "", what),
    " ",
    trouble === "lost" ? importButton(outcome, async () => revisit(), "plain") : exportButton("plain"),
    ` ${advice} `,
    outcome,
    button("Hide", () => banner("storage", null), "plain"),
  ]);
}

/** A mark outside the database shows when that alone has been cleared. @param {string} name @param {boolean} isEmpty */
export function noteOpened(name, isEmpty) {
  if (keeping.trouble) return;
  try {
    if (isEmpty && localStorage.getItem(name)) showTrouble("lost");
    if (isEmpty) localStorage.removeItem(name);
  } catch {} // refused, and then so is the database
  navigator.storage?.persisted?.().then((answer) => {
    keeping.isPersistent = answer;
  });
}

let hasAsked = false;

/** Persistence is asked for once there is something to keep, since some browsers ask the player. @param {string} name */
export function noteSaved(name) {
  if (keeping.trouble === "full" || keeping.trouble === "lost") showTrouble(null);
  try {
    localStorage.setItem(name, "saved");
  } catch {} // full, which the database reports if it is too
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().then((answer) => {
    keeping.isPersistent = answer;
  });
}
