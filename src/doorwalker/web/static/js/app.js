// Start-up, and the screen that each address stands for.
import { connect, game, reasonOf } from "./api.js";
import { home, loadHome } from "./profile.js";
import { showCards } from "./screens/cards.js";
import { showChronicle, wanted } from "./screens/chronicle.js";
import { showHome } from "./screens/home.js";
import { showReplay } from "./screens/replay.js";
import { showRun, takeStarted } from "./screens/run.js";
import { showStory } from "./screens/scene.js";
import { setAmbience, wakeSoundOnGesture } from "./sound.js";
import { button, h } from "./ui/dom.js";
import { watchGestures } from "./ui/gestures.js";
import { watchTerms } from "./ui/inspect.js";
import { watchLayout } from "./ui/layout.js";
import { banner } from "./ui/notify.js";
import { homeLink, redraw, setScene, showPage } from "./ui/screen.js";
import { watchBack } from "./ui/sheet.js";

let visits = 0;

/** A link that was cut short may end in half an escape, and is then taken as it stands. @param {string} part */
function unescaped(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** Fetches what a screen needs, and returns the function that shows it. @param {string} name @param {string} id */
async function prepare(name, id) {
  if (name === "run") {
    const run = takeStarted(id) ?? (await game.view(id));
    return () => showRun(run);
  }
  if (name === "story") {
    const run = await game.view(id);
    return () => showStory(run);
  }
  if (name === "replay") {
    const replay = await game.replay(id, 0);
    return () => showReplay(replay);
  }
  if (name === "cards") {
    const cards = await game.worldCards(id);
    return () => showCards(cards);
  }
  await loadHome();
  if (name === "code") return () => showHome("code", id);
  if (name !== "chronicle") return () => showHome(id);
  const chronicle = await game.chronicle(wanted);
  return () => showChronicle(chronicle);
}

/** @param {(show: () => void) => void} [present] */
async function route(present = (show) => show()) {
  const visit = ++visits;
  const [, name = "", id = ""] = location.hash.split("/");
  if (name !== "run") setAmbience(null);
  try {
    const show = await prepare(name, unescaped(id));
    if (visit === visits) present(show);
  } catch (error) {
    const reason = reasonOf(error);
    if (visit !== visits) return;
    setScene("page");
    showPage("That cannot be opened", "", null, h("p", "", reason), h("div", "buttons", homeLink()));
  }
}

/** @param {Host} host */
export async function start(host) {
  connect(host);
  watchLayout();
  watchGestures();
  watchBack();
  watchTerms();
  wakeSoundOnGesture();
  try {
    await loadHome();
  } catch (error) {
    showPage(
      "Doorwalker cannot start",
      "",
      null,
      h("p", "", reasonOf(error)),
      button("Try again", () => location.reload()),
    );
    throw error;
  }
  if (home.messages.length) {
    banner("messages", [
      home.messages.map((message) => h("p", "", message)),
      button("Understood", () => banner("messages", null), "plain"),
    ]);
  }
  // Opening the game goes straight back to the run that was being played.
  const resumed = home.openRun ?? home.runs[0]?.id;
  if (!location.hash && resumed) history.replaceState(null, "", `#/run/${resumed}`);
  addEventListener("hashchange", () => route());
  const shown = home;
  await route();
  host.watch(shown, () => route(redraw));
}
