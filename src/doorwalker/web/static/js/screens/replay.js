// Stepping through a finished run on the table.
import { game, report } from "../api.js";
import { openHelp } from "../sheets/help.js";
import { beatNode } from "../sheets/log.js";
import { Board } from "../table/board.js";
import { listenToShortcuts } from "../table/keys.js";
import { tool } from "../table/top.js";
import { button, byId, fill, h, hit, kbd } from "../ui/dom.js";
import { sheetIsOpen } from "../ui/sheet.js";
import { cardNames, rich } from "../ui/words.js";
import { TITLES } from "./ending.js";
import { showNotice } from "./notice.js";

/** How a world ended, and what was chosen behind its Door. @param {RunView} replay */
function recap({ id, summary, crossed, status, step, steps }) {
  if (!summary) return null;
  return h(
    "section",
    { class: "recap paper on-paper", tabindex: 0, "aria-label": "How this world ended" },
    h("h2", "", crossed || status === "playing" ? "Behind the Door" : TITLES[status]),
    h(
      "p",
      "",
      rich(summary.cause),
      " ",
      rich(summary.margin),
      " ",
      step === steps && status !== "playing" && h("a", { href: `#/run/${id}` }, "See the ending"),
    ),
    crossed &&
      h(
        "p",
        "",
        crossed.boon,
        crossed.carried.length > 0 && [" Carried on: ", cardNames(crossed.carried), "."],
        crossed.left.length > 0 && [" Left behind: ", cardNames(crossed.left), "."],
      ),
  );
}

/** @param {RunView} first */
export function showReplay(first) {
  if (!first.table) return first.notice ? showNotice(first.notice) : undefined;
  const board = new Board({ ...first, table: first.table });
  const slider = h("input", { type: "range", min: 0, max: first.steps, value: 0, "aria-label": "Step" });
  const place = h("b");
  const told = h("ol", { class: "scrubber__told", tabindex: 0, "aria-label": "What happened" });

  const show = (/** @type {RunView} */ replay) => {
    if (!replay.table) return replay.notice ? showNotice(replay.notice) : undefined;
    fill(byId("effects"));
    board.show({ ...replay, table: replay.table });
    fill(board.stage, recap(replay));
    if (replay.summary) board.scrollHome();
    fill(place, `Step ${replay.step} of ${replay.steps}`);
    fill(
      told,
      replay.step === 0 && replay.lostPast && h("li", "", replay.lostPast),
      replay.beats.filter((beat) => beat.text.length).map(beatNode),
    );
  };
  const goTo = async (/** @type {number} */ step) => {
    slider.valueAsNumber = step;
    const replay = await game.replay(first.id, slider.valueAsNumber).catch(report);
    if (replay?.step === slider.valueAsNumber && !board.signal.aborted) show(replay);
  };
  const by = (/** @type {number} */ steps) => goTo(slider.valueAsNumber + steps);
  const next = button(["Next", kbd("→")], () => by(1), "go");

  slider.addEventListener("input", () => by(0));
  board.ledger.node.append(
    h(
      "section",
      { class: "scrubber", "aria-label": "Replay" },
      h(
        "div",
        "buttons",
        button([kbd("←"), "Back"], () => by(-1)),
        next,
        slider,
        place,
      ),
      told,
    ),
  );
  board.tools.append(
    tool("Help", "help", "?", () => openHelp(board.run.worldView)),
    tool("Leave", "door", "Q", () => (location.hash = "#/chronicle")),
  );
  board.hand.slots.addEventListener("click", (event) => board.inspect(Number(hit(event, "[data-card]")?.dataset.card)));
  listenToShortcuts(board.signal);
  document.addEventListener(
    "keydown",
    (event) => {
      const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (steps && event.target !== slider && !sheetIsOpen()) by(steps);
    },
    { signal: board.signal },
  );
  show(first);
  next.focus();
}
