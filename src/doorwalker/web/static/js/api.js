// Talking to the game's server, and noticing when it goes away or its worlds are edited.
import { h } from "./ui/dom.js";
import { banner, toast } from "./ui/notify.js";

const PULSE_INTERVAL = 1500;
const PATIENCE = 20000; // after this, a request counts as unanswered; a file may take longer

/** The server said no, or could not be reached. `view` is the run as it really stands, when it sent one. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message @param {Run} [view] */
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
export function download(path) {
  return send(path, { signal: null }, async (response) => {
    const href = URL.createObjectURL(await response.blob());
    h("a", { href, download: response.headers.get("Content-Disposition")?.split('"')[1] ?? "" }).click();
    setTimeout(() => URL.revokeObjectURL(href), PATIENCE);
  }).catch(report);
}

/** @param {string} path */
export function get(path) {
  return send(path);
}

/** @param {string} path @param {object} [body] a file is sent as it is */
export function post(path, body = {}) {
  return send(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  });
}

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
        h("b", "", "A world has errors. Its last good version, if it had one, stays playable."),
        h(
          "ul",
          { tabindex: 0 },
          last.problems.map((problem) => h("li", "", problem)),
        ),
      ],
    );
  const beat = async () => {
    try {
      const pulse = await get("pulse");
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
