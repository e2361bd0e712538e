// The page's side of offline play: getting the service worker, and moving to a new version at a safe moment.

export const app = {
  /** "none" where the browser has no service workers, or the site is not served securely. @type {"none" | "saving" | "ready" | "failed"} */
  offline: "serviceWorker" in navigator ? "saving" : "none",
  /** A new version that has arrived whole. @type {ServiceWorker | null} */
  update: null,
};

/** Never returns, since the page reloads. @param {ServiceWorker} update */
export function moveTo(update) {
  return new Promise(() => {
    update.addEventListener("statechange", () => /activated|redundant/.test(update.state) && location.reload());
    if (update.state === "installed") update.postMessage("take over");
    else location.reload();
  });
}

/** For the start, when nothing is under way. @param {string} site */
export async function moveToAnyUpdate(site) {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => null);
  if (registration?.waiting && registration.active && registration.scope === site) await moveTo(registration.waiting);
}

/** @param {ServiceWorker} worker @returns {Promise<boolean>} */
function holdsEverything(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("check", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** @param {() => void} changed called when `app` has */
export function keepOffline(changed) {
  if (app.offline === "none") return;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  const settle = (/** @type {boolean} */ isReady) => {
    app.offline = isReady ? "ready" : "failed";
    changed();
  };
  const look = () => {
    const { installing = null, waiting = null, active = null } = registration ?? {};
    for (const worker of [installing, waiting]) worker?.addEventListener("statechange", look);
    app.update = active && waiting;
    if (app.update) settle(true);
    else if (active) holdsEverything(active).then(settle);
    else if (!installing && !waiting) settle(false);
  };
  // Without a network both of these fail, and what is already held is all there is to look at.
  const seek = async () => {
    registration = await navigator.serviceWorker.register(SITE.serviceWorker).catch(() => registration);
    registration?.addEventListener("updatefound", look);
    look();
    if (registration?.active) await registration.update().catch(() => {});
  };
  seek();
  // An app on a phone may stay open for weeks.
  for (const event of ["visibilitychange", "online"]) addEventListener(event, () => document.hidden || seek());
}
