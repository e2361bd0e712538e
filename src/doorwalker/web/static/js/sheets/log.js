// The log: what happened, and which card caused it. The latest turn comes first.
import { get, report } from "../api.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { cardName, rich } from "../ui/words.js";

/** @param {Beat} beat */
export function beatNode({ text, source, sourceId, cardId, kind }) {
  const ownDoing = sourceId === cardId && ["CardPlayed", "HazardDiscarded"].includes(kind);
  return h("li", "", rich(text, true), source && !ownDoing && h("span", "soft", " (from ", cardName(source, false), ")"));
}

/** @param {string} runId */
export async function openLog(runId) {
  try {
    /** @type {{ beats: Beat[] }} */
    const { beats } = await get(`runs/${runId}/log`);
    /** @type {Beat[][]} */
    const turns = [[]];
    for (const beat of beats) {
      if (beat.kind === "TurnStarted" && beat.turn !== 1) turns.push([]);
      else if (beat.kind !== "TurnStarted" && beat.text.length) turns.at(-1)?.push(beat);
    }
    openSheet("Log", h("div", "log", turns.map((turn, index) => [h("h3", "", `Turn ${index + 1}`), h("ol", "", turn.map(beatNode))]).reverse()), { kind: "medium" });
  } catch (error) {
    report(error);
  }
}
