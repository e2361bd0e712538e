// The page's end of the worker: calls and their replies, and the answers that need no Python.

/** @typedef {{ [K in FromWorker["kind"]]?: (message: Extract<FromWorker, { kind: K }>) => void }} Listeners */

export class GameWorker {
  #worker = new Worker(SITE.worker, { type: "module" });
  /** @type {Map<number, (reply: Reply) => void>} */
  #waiting = new Map();
  #sent = 0;
  /** Replies come in order, so this one is the last to come. @type {Promise<unknown>} */
  #latest = Promise.resolve();
  #isNewProfile = false;
  isReady = false;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    /** Whether the browser holds no profile. @type {Promise<boolean>} */
    this.opened = this.#first("opened").then(({ isEmpty }) => {
      this.#isNewProfile = isEmpty;
      return isEmpty;
    });
    this.ready = this.#first("ready").then(() => {
      this.isReady = true;
    });
    this.#worker.addEventListener("message", (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if (data.kind !== "reply") return listeners[data.kind]?.(/** @type {never} */ (data));
      this.#waiting.get(data.id)?.(data);
      this.#waiting.delete(data.id);
    });
    this.#worker.addEventListener("error", ({ message }) =>
      listeners.failed?.({ kind: "failed", reason: message ?? "Its script could not be fetched." }),
    );
  }

  /** @param {FromWorker["kind"]} kind @returns {Promise<any>} */
  #first(kind) {
    return new Promise((resolve) =>
      this.#worker.addEventListener("message", ({ data }) => data.kind === kind && resolve(data)),
    );
  }

  /** Any call that needs Python loads it too. */
  load() {
    this.#worker.postMessage({ kind: "load" });
    return this.ready;
  }

  /** @param {string} name @param {string | Blob} given @returns {Promise<Reply>} */
  async send(name, given) {
    const file = this.#earlyAnswer(name, given);
    const response = file ? await fetch(file).catch(() => null) : null;
    if (response?.ok) return { ok: true, json: await response.text() };
    const id = ++this.#sent;
    // Of the calls that a new profile makes early, only these leave it new.
    this.#isNewProfile &&= name === "describeCode" || name === "addedWorlds";
    const reply = new Promise((resolve) => this.#waiting.set(id, resolve));
    this.#latest = reply;
    this.#worker.postMessage({ kind: "call", id, name, given });
    return reply;
  }

  /** The build wrote down what a new profile is told. @param {string} name @param {string | Blob} given */
  #earlyAnswer(name, given) {
    if (this.isReady || !this.#isNewProfile) return undefined;
    if (name === "home") return SITE.home;
    const [world] = name === "worldCards" ? JSON.parse(String(given)) : [];
    return Object.hasOwn(SITE.cards, world) ? SITE.cards[world] : undefined;
  }

  idle() {
    return this.#latest;
  }

  /** No call is ever answered again. */
  stop() {
    this.#worker.terminate();
    this.#waiting.clear();
    this.#isNewProfile = false;
  }
}
