// The worker that runs the game. It takes one call at a time, and replies only when what the call changed is stored.
import { Database, Displaced } from "./database.js";
import { Folder } from "./folder.js";
import { namesFor } from "./names.js";
import { startPython } from "./python.js";
import { Snapshots } from "./snapshot.js";

const NOT_SAVED = "That could not be saved, so it did not happen. Everything before it is safe.";
const CHANGING_WORLDS = ["addWorld", "removeWorld"];

const site = new URL("..", location.href);
const names = namesFor(site);
const snapshots = new Snapshots(names.snapshot);

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** Null if the browser refuses it. Play then goes on in memory. @type {Database | null} */
let database = new Database(names.profile, () => tell({ kind: "trouble", trouble: "cleared" }));

const stored = database.read().catch(() => {
  database = null;
  tell({ kind: "trouble", trouble: "refused" });
  return new Map();
});
stored.then(({ size }) => tell({ kind: "opened", isEmpty: size === 0 }));

async function load() {
  const python = await startPython(site, snapshots, (share) => tell({ kind: "progress", share }));
  const folder = new Folder(python.disk, await stored);
  // Opening may create or migrate the store. That is saved with the first change, and can be done again until then.
  python.call("pulse", new TextEncoder().encode("[]"));
  const opened = folder.changes();
  if (opened) folder.accept(opened);
  sendPictures(python);
  tell({ kind: "ready" });
  return { python, folder };
}

/** @param {Awaited<ReturnType<typeof startPython>>} python */
function sendPictures({ addedPictures, disk }) {
  const files = Object.entries(addedPictures()).map(([address, path]) => [address, new Blob([disk.readFile(path)])]);
  tell({ kind: "pictures", files: Object.fromEntries(files) });
}

/** Whether it was stored. A profile is worth more than the copy for offline play, which gives way. @param {import("./database.js").Files} files */
async function save(files) {
  for (const isLastTry of [false, true]) {
    try {
      await database?.write(files);
      return true;
    } catch (error) {
      if (error instanceof Displaced) throw error;
      database?.disconnect();
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      if (isFull && !isLastTry) await Promise.allSettled([snapshots.drop(), self.caches?.delete(names.files)]);
    }
  }
  return false;
}

/** @param {Awaited<ReturnType<typeof load>>} game @param {string} name @param {string | Blob} given @returns {Promise<Reply>} */
async function answer({ python, folder }, name, given) {
  const bytes = given instanceof Blob ? new Uint8Array(await given.arrayBuffer()) : new TextEncoder().encode(given);
  const reply = python.call(name, bytes);
  const files = folder.changes();
  if (!files) return reply;
  if (!(await save(files))) {
    folder.restore();
    tell({ kind: "trouble", trouble: "full" });
    // Home only notes what the player has been told, and must open so that the profile can be exported.
    return name === "home" ? reply : refusal("full", NOT_SAVED);
  }
  folder.accept(files);
  if (database) tell({ kind: "saved" });
  if (CHANGING_WORLDS.includes(name)) sendPictures(python);
  return reply;
}

/** @param {string} code @param {string} message */
function refusal(code, message) {
  return { ok: false, json: JSON.stringify({ error: { code, message } }) };
}

/** @type {ReturnType<typeof load> | undefined} */
let loaded;
/** Once it has rejected, nothing more is done. @type {Promise<unknown>} */
let queue = Promise.resolve();

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  queue = queue.then(async () => {
    loaded ??= load();
    const game = await loaded;
    if (data.kind === "call") tell({ kind: "reply", id: data.id, ...(await answer(game, data.name, data.given)) });
  });
  queue.catch(async (error) => {
    if (error instanceof Displaced) return tell({ kind: "displaced" });
    await snapshots.drop();
    tell({ kind: "failed", reason: String(error) });
  });
});
