// The screen that a run is at: its notice, the table, a scene, an interlude or its end.
import { game, report } from "../api.js";
import { home, isStill } from "../profile.js";
import { setAmbience } from "../sound.js";
import { Seat } from "../table/seat.js";
import { spendPress } from "../ui/gestures.js";
import { openBook } from "../ui/words.js";
import { showEnding } from "./ending.js";
import { showInterlude } from "./interlude.js";
import { showNotice } from "./notice.js";
import { withScene } from "./scene.js";

const LAST_MOVE_TIME = 1100;

/** @type {Seat | undefined} */
let seat;
/** A run that was just started, kept so that its opening deal is not lost to the change of address. @type {RunView | undefined} */
let started;

let isStarting = false;

/** A second request while one is under way is dropped. @param {NewRun} request @param {boolean} [inPlace] without a step in the history */
export async function startRun(request, inPlace = false) {
  if (isStarting) return;
  isStarting = true;
  spendPress();
  try {
    started = await game.start(request);
  } finally {
    isStarting = false;
  }
  location[inPlace ? "replace" : "assign"](`#/run/${started.id}`);
}

/** @param {string} id */
export function takeStarted(id) {
  const run = String(started?.id) === id ? started : undefined;
  started = undefined;
  return run;
}

/** @param {RunView} run @param {boolean} [newSeed] */
function restart(run, newSeed = false) {
  startRun({ again: run.id, newSeed }, run.mode === "scenario").catch(report);
}

/** @param {RunView} run */
export function showRun(run) {
  const { table } = run;
  const seated =
    seat && !seat.board.signal.aborted && seat.board.run.id === run.id && seat.board.run.leg === run.leg
      ? seat
      : undefined;
  openBook(run);
  setAmbience(run.notice ? null : run.worldView.ambience);
  if (run.notice) return showNotice(run.notice, run);
  // With no move to lose, an edited scenario need not wait to be asked for.
  if (run.outdated && run.mode === "scenario" && run.revision === 0) return restart(run);
  if (table && run.status === "playing" && !run.interlude) {
    seat = seated ?? new Seat({ ...run, table }, { arrive: showRun, restart });
    return seat.show({ ...run, table });
  }
  const moveOn = () =>
    withScene(run, () => (run.interlude ? showInterlude(run, run.interlude, showRun) : showEnding(run, restart)));
  if (!seated || !table || !run.beats.length || isStill()) return moveOn();
  // The last move is seen through, unless the player would rather not wait.
  seated.show({ ...run, table });
  const { signal } = seated.board;
  const timer = setTimeout(moveOn, LAST_MOVE_TIME / home.settings.speed);
  signal.addEventListener("abort", () => clearTimeout(timer));
  document.addEventListener("keyup", (event) => event.key === "Escape" && moveOn(), { signal });
}
