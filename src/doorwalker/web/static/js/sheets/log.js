// The log: what happened, and which card caused it. The latest turn comes first.
import { game, report } from "../api.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { cardName, rich } from "../ui/words.js";

/** @param {Beat} beat */
export function beatNode({ text, source, sourceId, cardId, kind }) {
  const ownDoing = sourceId === cardId && ["CardPlayed", "HazardDiscarded"].includes(kind);
  return h(
    "li",
    "",
    rich(text, true),
    source && !ownDoing && h("span", "soft", " (from ", cardName(source, false), ")"),
  );
}

/** @param {string} runId */
export async function openLog(runId) {
  try {
    const { beats, lostPast } = await game.log(runId);
    /** @type {{ title: string, told: Beat[] }[]} */
    const turns = [{ title: lostPast ? "Earlier" : "Turn 1", told: [] }];
    for (const beat of beats) {
      if (beat.kind === "TurnStarted" && beat.turn !== 1) turns.push({ title: `Turn ${beat.turn}`, told: [] });
      else if (beat.kind !== "TurnStarted" && beat.text.length) turns.at(-1)?.told.push(beat);
    }
    openSheet(
      "Log",
      h(
        "div",
        "log",
        turns.map(({ title, told }) => [h("h3", "", title), h("ol", "", told.map(beatNode))]).reverse(),
        lostPast && h("p", "soft", lostPast),
      ),
      { kind: "medium" },
    );
  } catch (error) {
    report(error);
  }
}
