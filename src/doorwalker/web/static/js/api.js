// Every call to the game, and noticing when it goes away or its worlds are edited. No other module knows of HTTP.
import { h } from "./ui/dom.js";
import { banner, toast } from "./ui/notify.js";

const PULSE_INTERVAL = 1500;
const PATIENCE = 20000; // after this, a request counts as unanswered; a file may take longer

/** The server said no, or could not be reached. `view` is the run as it really stands, when it sent one. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message @param {RunView} [view] */
  constructor(code, message, view) {
    super(message);
    this.code = code;
    this.view = view;
  }
}

let away = false;

/** @param {string} path @param {RequestInit} [request] @param {(response: Response) => Promise<any>} [read] */
async function send(path, request, read = (response) => response.json()) {
  let response, body;
  try {
    response = await fetch(`/api/${path}`, {
      signal: request?.body instanceof Blob ? null : AbortSignal.timeout(PATIENCE),
      ...request,
    });
    body = await (response.ok ? read(response) : response.json());
  } catch {
    away = true;
    banner("away", [
      h("b", "", "The game is not answering. "),
      "Your run is saved. Start Doorwalker again and this page will pick up where you left off.",
    ]);
    throw new Refusal("away", "The game is not answering.");
  }
  if (!response.ok) throw new Refusal(body.error.code, body.error.message, body.view);
  return body;
}

/** Saves a file that the game makes, or says why there is none. @param {string} path */
function download(path) {
  return send(path, { signal: null }, async (response) => {
    const href = URL.createObjectURL(await response.blob());
    h("a", { href, download: response.headers.get("Content-Disposition")?.split('"')[1] ?? "" }).click();
    setTimeout(() => URL.revokeObjectURL(href), PATIENCE);
  }).catch(report);
}

/** @param {string} path @param {object} body a file is sent as it is */
function post(path, body) {
  return send(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  });
}

/** Each rejects with a `Refusal`, apart from the two that save a file. */
export const game = {
  /** @type {() => Promise<Home>} */
  home: () => send("home"),
  /** @type {() => Promise<Pulse>} */
  pulse: () => send("pulse"),
  /** @type {(world: string) => Promise<WorldCards>} */
  worldCards: (world) => send(`worlds/${encodeURIComponent(world)}/cards`),
  /** @type {(request: NewRun) => Promise<RunView>} */
  start: (request) => post("runs", request),
  /** @type {(run: string) => Promise<RunView>} */
  view: (run) => send(`runs/${run}`),
  /** @type {(run: string, request: Act) => Promise<RunView>} */
  act: (run, request) => post(`runs/${run}/act`, request),
  /** @type {(run: string, request: AtRevision) => Promise<RunView>} */
  undo: (run, request) => post(`runs/${run}/undo`, request),
  /** @type {(run: string, request: Crossing) => Promise<RunView>} */
  cross: (run, request) => post(`runs/${run}/cross`, request),
  /** @type {(run: string, request: AtRevision) => Promise<RunView>} */
  abandon: (run, request) => post(`runs/${run}/abandon`, request),
  /** @type {(run: string) => Promise<Hint>} */
  hint: (run) => send(`runs/${run}/hint`),
  /** @type {(run: string) => Promise<Log>} */
  log: (run) => send(`runs/${run}/log`),
  /** @type {(run: string, step: number) => Promise<RunView>} */
  replay: (run, step) => send(`runs/${run}/replay/${step}`),
  /** @type {(wanted: Filter) => Promise<Chronicle>} */
  chronicle: (wanted) =>
    send(
      `chronicle?${new URLSearchParams(Object.entries(wanted).map(([name, value]) => [name, String(value ?? "")]))}`,
    ),
  /** @type {(changes: Partial<Settings>) => Promise<Settings>} */
  changeSettings: (changes) => post("settings", changes),
  /** @type {(lessons: Lessons) => Promise<unknown>} */
  teach: (lessons) => post("taught", lessons),
  /** @type {(notice: string, acceptance: Acceptance) => Promise<unknown>} */
  acceptNotice: (notice, acceptance) => post(`notices/${notice}`, acceptance),
  /** @type {(file: Blob) => Promise<Merged>} */
  importProfile: (file) => post("profile/import", file),
  /** @type {() => Promise<void>} */
  saveProfile: () => download("profile/export"),
  /** @type {(run: string) => Promise<void>} */
  saveScenario: (run) => download(`runs/${run}/scenario`),
};

/** The words of a refusal. Anything else is a bug, and is thrown on. @param {unknown} error */
export function reasonOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/** @param {unknown} error */
export function report(error) {
  const reason = reasonOf(error);
  if (!away) toast(reason);
}

/** Calls `refresh` when the server comes back, or a world changes. @param {Pulse} last @param {() => void} refresh */
export function keepPulse(last, refresh) {
  const showProblems = () =>
    banner(
      "problems",
      last.problems.length > 0 && [
        h("b", "", "A file has errors. Its last playable version, if it had one, stays in use."),
        h(
          "ul",
          { tabindex: 0 },
          last.problems.map((problem) => h("li", "", problem)),
        ),
      ],
    );
  const beat = async () => {
    try {
      const pulse = await game.pulse();
      if (away || pulse.contentVersion !== last.contentVersion) {
        [away, last] = [false, pulse];
        banner("away", null);
        showProblems();
        refresh();
      }
    } catch (error) {
      report(error);
    }
    setTimeout(beat, PULSE_INTERVAL);
  };
  showProblems();
  setTimeout(beat, PULSE_INTERVAL);
}
