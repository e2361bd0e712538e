// The screen that a run is at: its notice, the table, an interlude or its end.
import { post, report } from "../api.js";
import { home, isStill } from "../profile.js";
import { setAmbience } from "../sound.js";
import { Play } from "../table/play.js";
import { openBook } from "../ui/words.js";
import { showEnding } from "./ending.js";
import { showInterlude } from "./interlude.js";
import { showNotice } from "./notice.js";

const LAST_MOVE_TIME = 1100;

/** @type {Play | undefined} */
let play;
/** A run that was just started, kept so that its opening deal is not lost to the change of address. @type {Run | undefined} */
let started;

/** @param {object} request */
export async function startRun(request) {
  started = await post("runs", request);
  location.hash = `#/run/${started?.id}`;
}

/** @param {string} id */
export function takeStarted(id) {
  const run = String(started?.id) === id ? started : undefined;
  started = undefined;
  return run;
}

/** @param {Run} run @param {boolean} [newSeed] */
function restart(run, newSeed = false) {
  startRun({ again: run.id, newSeed }).catch(report);
}

/** @param {Run} run */
export function showRun(run) {
  const { table } = run;
  const seated =
    play && !play.board.signal.aborted && play.board.run.id === run.id && play.board.run.leg === run.leg
      ? play
      : undefined;
  openBook(run);
  setAmbience(run.notice ? null : run.worldView.ambience);
  if (run.notice) return showNotice(run.notice);
  if (table && run.status === "playing" && !run.interlude) {
    play = seated ?? new Play({ ...run, table }, { arrive: showRun, restart });
    return play.show({ ...run, table });
  }
  const moveOn = () => (run.interlude ? showInterlude(run, run.interlude, showRun) : showEnding(run, restart));
  if (!seated || !table || !run.beats.length || isStill()) return moveOn();
  // The last move is seen through, unless the player would rather not wait.
  seated.show({ ...run, table });
  const { signal } = seated.board;
  const timer = setTimeout(moveOn, LAST_MOVE_TIME / home.settings.speed);
  signal.addEventListener("abort", () => clearTimeout(timer));
  document.addEventListener("keyup", (event) => event.key === "Escape" && moveOn(), { signal });
}
