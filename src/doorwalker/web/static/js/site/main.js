// A site's page starts here. Its host is a worker in this browser.
import { start } from "../app.js";
import { home, loadHome } from "../profile.js";
import { all, h } from "../ui/dom.js";
import { chooseLayout } from "../ui/layout.js";
import { addPictures, pictureUrl } from "../ui/pictures.js";
import { TITLE_PICTURE } from "../ui/screen.js";
import { drawFooter, watchDevice } from "./device.js";
import { noteOpened, noteSaved, showTrouble } from "./keeping.js";
import { GameWorker } from "./messages.js";
import { namesFor } from "./names.js";
import { claim, takeOver } from "./tabs.js";
import { keepOffline, moveToAnyUpdate } from "./updates.js";
import { showProgress, showStop, showTitle } from "./waiting.js";

const TITLE_PATIENCE = 3000;
const OFFLINE_DELAY = 4000; // the first table's pictures come first

const address = new URL(".", location.href).href;
const { profile } = namesFor(address);

/** @type {GameWorker | undefined} */
let worker;

/** @param {string} title */
function yieldToAnotherTab(title) {
  worker?.stop();
  const words = h("p", "", "Only one tab plays at a time, so that no move is lost. Every move so far is saved.");
  showStop(title, words, "Play here", () => takeOver(profile));
}

/** @param {string} reason */
function fail(reason) {
  const [title, advice] = worker?.isReady
    ? ["The game has stopped", "Every move that you were shown is saved."]
    : ["The game could not load", "It needs a network the first time, and a recent browser."];
  worker?.stop();
  const detail = reason.trim().split("\n").at(-1);
  showStop(title, [h("p", "", advice), h("p", "soft", detail)], "Try again", () => {
    // If one run is the cause, opening it again would shut the player out of the others, and of the export.
    if (worker?.isReady) history.replaceState(null, "", "#/home");
    location.reload();
  });
}

/** The first screen's own files come before Python's. */
function titleIsDrawn() {
  const pictures = [h("img", { src: pictureUrl(TITLE_PICTURE) }), ...all("img")];
  const decoded = pictures.map((picture) => /** @type {HTMLImageElement} */ (picture).decode());
  const patience = new Promise((resolve) => setTimeout(resolve, TITLE_PATIENCE));
  return Promise.race([Promise.allSettled([...decoded, document.fonts.ready]), patience]);
}

async function play() {
  const release = await claim(profile, () => yieldToAnotherTab("Doorwalker has moved to another tab"));
  if (!release) return yieldToAnotherTab("Doorwalker is open in another tab");
  showProgress(0);
  await moveToAnyUpdate(address);
  const game = new GameWorker({
    progress: ({ share }) => showProgress(share),
    pictures: ({ files }) =>
      addPictures(Object.fromEntries(Object.entries(files).map(([at, file]) => [at, URL.createObjectURL(file)]))),
    saved: () => noteSaved(profile),
    trouble: ({ trouble }) => {
      // A profile that lives only in this tab is nobody else's to take over.
      if (trouble === "refused") release();
      showTrouble(trouble);
    },
    displaced: () => yieldToAnotherTab("Doorwalker has moved to another tab"),
    failed: ({ reason }) => fail(reason),
  });
  worker = game;
  watchDevice(() => game.idle());
  game.ready.then(() => {
    showProgress(null);
    setTimeout(() => keepOffline(drawFooter), OFFLINE_DELAY);
  });
  const isEmpty = await game.opened;
  if (!isEmpty) game.load();
  noteOpened(profile, isEmpty);
  if (!isEmpty || /^#\/(?!home|code|$)/.test(location.hash)) showTitle();
  await start({
    address,
    footer: drawFooter,
    send: (name, given) => game.send(name, given),
    async watch(_, refresh) {
      if (home.daily) return;
      await titleIsDrawn();
      await game.load();
      await loadHome();
      if (location.hash === "#/home/daily") refresh();
    },
  });
}

addPictures(SITE.pictures);
chooseLayout();
await play();
