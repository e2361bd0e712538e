// The installed game's host: calls go over HTTP, and a pulse notices when the server goes away or a world is edited.
import { game, Refusal, report } from "./api.js";
import { h } from "./ui/dom.js";
import { banner, showProblems } from "./ui/notify.js";

const PULSE_INTERVAL = 1500;
const PATIENCE = 20000; // after this, a request counts as unanswered; a file may take longer

let away = false;

/** @type {Host} */
export const server = {
  async send(name, given) {
    try {
      const response = await fetch(`api/call/${name}`, {
        method: "POST",
        body: given,
        signal: given instanceof Blob || name === "exportProfile" ? null : AbortSignal.timeout(PATIENCE),
      });
      if (response.headers.get("Content-Type") === "application/json")
        return { ok: response.ok, json: await response.text() };
    } catch {}
    away = true;
    banner("away", [
      h("b", "", "The game is not answering. "),
      "Your run is saved. Start Doorwalker again and this page will pick up where you left off.",
    ]);
    throw new Refusal("away", "The game is not answering.");
  },

  watch({ contentVersion }, refresh) {
    const beat = async () => {
      try {
        const pulse = await game.pulse();
        if (away || pulse.contentVersion !== contentVersion) {
          [away, contentVersion] = [false, pulse.contentVersion];
          banner("away", null);
          showProblems(pulse.problems);
          refresh();
        }
      } catch (error) {
        report(error);
      }
      setTimeout(beat, PULSE_INTERVAL);
    };
    setTimeout(beat, PULSE_INTERVAL);
  },
};
