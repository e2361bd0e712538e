// One tab plays at a time. Where the browser has no locks, the stamp in database.js still keeps two from writing.

const HANDOVER_TIME = 1000; // a page that was just reloaded may still hold the lock

/**
 * Resolves to a function that lets the lock go, or to null if another tab has it.
 * @param {string} name @param {() => void} onTaken @returns {Promise<(() => void) | null>}
 */
export function claim(name, onTaken) {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(() => {});
    let isHeld = false;
    navigator.locks
      .request(name, { signal: AbortSignal.timeout(HANDOVER_TIME) }, () => {
        isHeld = true;
        return new Promise((release) => resolve(() => release(null)));
      })
      .catch((error) => (isHeld ? onTaken() : resolve(error.name === "SecurityError" ? () => {} : null)));
  });
}

/** Stops whichever tab is playing, and opens the game afresh in this one. @param {string} name */
export async function takeOver(name) {
  await navigator.locks?.request(name, { steal: true }, () => {}).catch(() => {});
  location.reload();
}
