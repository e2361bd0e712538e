// Every call to the game. A host carries them: the server (server.js), or a worker in this browser (site/).
import { h } from "./ui/dom.js";
import { toast } from "./ui/notify.js";

const DOWNLOAD_TIME = 60000;

/** The game said no, or could not be reached. `view` is the run as it really stands, when it sent one. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message @param {RunView} [view] */
  constructor(code, message, view) {
    super(message);
    this.code = code;
    this.view = view;
  }
}

/** @type {Host} */
export let host;

/** @param {Host} chosen */
export function connect(chosen) {
  host = chosen;
}

/** The result, as JSON. @param {string} name @param {unknown[]} given its arguments, or one file */
async function send(name, given) {
  const { ok, json } = await host.send(name, given[0] instanceof Blob ? given[0] : JSON.stringify(given));
  if (ok) return json;
  const { error, view } = JSON.parse(json);
  throw new Refusal(error.code, error.message, view);
}

/** @param {string} name one of those in game/calls.py @returns {(...given: any[]) => Promise<any>} */
function call(name) {
  return async (...given) => JSON.parse(await send(name, given));
}

/** Saves a file that the game makes, or says why there is none. @param {string} file @param {string} name @param {unknown[]} given */
function download(file, name, ...given) {
  return send(name, given).then((json) => {
    const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
    h("a", { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
  }, report);
}

/** Each rejects with a `Refusal`, apart from the two that save a file. */
export const game = {
  /** @type {() => Promise<EarlyHome>} */
  home: call("home"),
  /** @type {() => Promise<Pulse>} */
  pulse: call("pulse"),
  /** @type {(world: string) => Promise<WorldCards>} */
  worldCards: call("worldCards"),
  /** @type {(code: string) => Promise<CodeView>} */
  describeCode: call("describeCode"),
  /** @type {(request: NewRun) => Promise<RunView>} */
  start: call("start"),
  /** @type {(run: string) => Promise<RunView>} */
  view: call("view"),
  /** @type {(run: string, request: Act) => Promise<RunView>} */
  act: call("act"),
  /** @type {(run: string, request: Act) => Promise<null>} */
  prepare: call("prepare"),
  /** @type {(run: string, request: AtRevision) => Promise<RunView>} */
  undo: call("undo"),
  /** @type {(run: string, request: Crossing) => Promise<RunView>} */
  cross: call("cross"),
  /** @type {(run: string, request: AtRevision) => Promise<RunView>} */
  abandon: call("abandon"),
  /** @type {(run: string) => Promise<Hint>} */
  hint: call("hint"),
  /** @type {(run: string) => Promise<Log>} */
  log: call("log"),
  /** @type {(run: string, step: number) => Promise<RunView>} */
  replay: call("replay"),
  /** @type {(wanted: Filter) => Promise<Chronicle>} */
  chronicle: call("chronicle"),
  /** @type {(changes: Partial<Settings>) => Promise<Settings>} */
  changeSettings: call("changeSettings"),
  /** @type {(lessons: Lessons) => Promise<unknown>} */
  teach: call("teach"),
  /** @type {(notice: string, acceptance: Acceptance) => Promise<unknown>} */
  acceptNotice: call("acceptNotice"),
  /** @type {(file: Blob) => Promise<Merged>} */
  importProfile: call("importProfile"),
  /** @type {() => Promise<AddedWorld[]>} */
  addedWorlds: call("addedWorlds"),
  /** @type {(zip: Blob) => Promise<AddedWorld>} */
  addWorld: call("addWorld"),
  /** @type {(file: string) => Promise<AddedWorld[]>} */
  removeWorld: call("removeWorld"),
  /** @type {() => Promise<void>} */
  saveProfile: () => download("doorwalker-profile.json", "exportProfile"),
  /** @type {(run: string) => Promise<void>} */
  saveScenario: (run) => download(`position-${run}.json`, "scenario", run),
};

/** The words of a refusal. Anything else is a bug, and is thrown on. @param {unknown} error */
export function reasonOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/** A host that is away has already said so. @param {unknown} error */
export function report(error) {
  const reason = reasonOf(error);
  if (!(error instanceof Refusal && error.code === "away")) toast(reason);
}
