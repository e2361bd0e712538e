// The game on this device: where the profile is, offline play, installing the app, and a new version.
import { loadHome } from "../profile.js";
import { exportButton, importButton } from "../sheets/transfer.js";
import { button, fill, h } from "../ui/dom.js";
import { revisit } from "../ui/screen.js";
import { openSheet } from "../ui/sheet.js";
import { keeping } from "./keeping.js";
import { app, moveTo } from "./updates.js";

const OFFLINE = {
  none: ["", "This browser cannot keep the game for offline play, or this address is not a secure one."],
  saving: ["", "The game is being copied to this device. Once that is done, it plays without a network."],
  ready: ["Plays offline.", "The whole game is on this device, and plays without a network."],
  failed: ["", "The copy for offline play is not whole. It will be tried again when there is a network, and room."],
};

/** The browser's offer to install the app. @type {(Event & { prompt(): Promise<unknown> }) | null} */
let offer = null;
const line = h("p", "menu__footer");
/** Resolves once no call is under way. @type {() => Promise<unknown>} */
let idle;

function profileWords() {
  if (keeping.trouble === "refused") return "This browser does not let the game save, so export before you leave.";
  return keeping.isPersistent
    ? "Every move is saved in this browser, which has promised to keep it unless you clear its data for this site."
    : "Every move is saved in this browser. It has not promised to keep it: it may clear it when space is short, " +
        "after a long absence, or when a private window closes. Installing the app usually prevents that.";
}

function install() {
  offer?.prompt();
  offer = null;
  drawFooter();
}

function openDevice() {
  const message = h("p", { role: "status" });
  let hasImported = false;
  const imported = () => {
    hasImported = true;
    return loadHome();
  };
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  openSheet(
    "On this device",
    [
      h("h3", "", "Your profile"),
      h("p", "", profileWords()),
      h("p", "", "An export is your backup. It also moves your runs to another device, or to the installed game."),
      h("div", "buttons", exportButton(), importButton(message, imported)),
      message,
      h("h3", "", "The app"),
      h("p", "", OFFLINE[app.offline][1]),
      !isInstalled &&
        app.offline !== "none" &&
        h(
          "p",
          "",
          "To put it on your home screen, choose Install in the browser's menu. On an iPhone or iPad, choose Share and " +
            "then Add to Home Screen; the app there starts a profile of its own, so export this one and import it.",
        ),
    ],
    { onClose: () => hasImported && revisit() },
  );
}

export function drawFooter() {
  const { update } = app;
  fill(
    line,
    h(
      "span",
      "",
      keeping.trouble === "refused" ? "Not saved." : "Saved in this browser.",
      " ",
      OFFLINE[app.offline][0],
    ),
    button("On this device", openDevice, "plain"),
    offer && button("Install the app", install, "plain"),
    update && button("A new version is ready: restart", () => idle().then(() => moveTo(update)), "go"),
  );
  return line;
}

/** @param {() => Promise<unknown>} whenIdle */
export function watchDevice(whenIdle) {
  idle = whenIdle;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = /** @type {typeof offer} */ (event);
    drawFooter();
  });
}
