// Playing at the table: sending moves, and showing what comes back.
import { game, Refusal, report } from "../api.js";
import { openHelp } from "../sheets/help.js";
import { openLog } from "../sheets/log.js";
import { openMenu } from "../sheets/menu.js";
import { h, icon, one } from "../ui/dom.js";
import { spendPress } from "../ui/gestures.js";
import { banner, toast } from "../ui/notify.js";
import { closeSheets, confirmFirst, sheetIsOpen } from "../ui/sheet.js";
import { plain, rich } from "../ui/words.js";
import { Aiming } from "./aiming.js";
import { Board } from "./board.js";
import { Coach } from "./coach.js";
import { Forecast } from "./forecast.js";
import { listenToHandKeys, listenToShortcuts } from "./keys.js";
import { isDangerous, outcomeList, verdictNode } from "./outcome.js";
import { listenToPointer } from "./pointer.js";
import { Preparer } from "./preparing.js";
import { tool } from "./top.js";

const SLOW_SAVE = 2000;

export class Seat {
  #forecast = new Forecast();
  #coach = new Coach(() => this.#restFocus());
  #undo = tool("Undo", "undo", "Z", () => this.#takeBack());
  #preparer = new Preparer();
  #waiting = false;

  /**
   * @param {RunAtTable} run
   * @param {{ arrive: (run: RunView) => void, restart: (run: RunView) => void }} owner `arrive` gets each answer of the game
   */
  constructor(run, owner) {
    this.owner = owner;
    this.board = new Board(run);
    this.aiming = new Aiming(
      this.board,
      (move) => this.#take(move),
      (move) => this.#preparer.expect(this.board.run, move),
    );
    this.board.signal.addEventListener("abort", () => this.#preparer.stop());
    this.board.stage.prepend(this.#coach.node);
    this.board.ledger.node.append(this.#forecast.node, this.#forecast.endTurn);
    this.board.tools.append(
      this.#undo,
      tool("Hint", "hint", "H", () => this.#hint()),
      tool("Log", "log", "L", () => openLog(run.id)),
      tool("Help", "help", "?", () => openHelp(this.board.run.worldView)),
      tool("Menu", "menu", "M", () => openMenu(this.board.run, () => this.#send(game.abandon))),
    );
    listenToPointer(this.aiming);
    listenToHandKeys(this.aiming);
    listenToShortcuts(this.board.signal);
    document.addEventListener("close", () => setTimeout(() => this.#keepFocus()), {
      capture: true,
      signal: this.board.signal,
    });
  }

  /** @param {RunAtTable} run */
  show(run) {
    closeSheets();
    this.board.show(run, () => {
      this.#forecast.show(run.table);
      this.#undo.setAttribute("aria-disabled", String(!run.canUndo));
      if (run.outdated)
        this.board.chips.append(
          h(
            "button",
            { class: "chip chip--waiting", onclick: () => this.owner.restart(run) },
            icon("undo"),
            run.mode === "scenario"
              ? "This position was edited: open it anew"
              : "This world was edited: try this seed anew",
          ),
        );
      this.aiming.show();
    });
    this.board.node.dataset.revision = String(run.revision);
    this.#coach.show(run);
    this.#keepFocus();
  }

  #keepFocus() {
    if (!sheetIsOpen() && !this.board.node.contains(document.activeElement)) this.#restFocus();
  }

  /** Between moves the focus is on no control, so that a stray Enter does nothing. */
  #restFocus() {
    this.board.tray.focus({ preventScroll: true });
  }

  /** @param {Move} move */
  async #take(move) {
    if (this.#waiting) return;
    const { action, preview } = move;
    const { table, revision, cardsKey, compendium, art } = this.board.run;
    if (preview && isDangerous(preview)) {
      const body = [
        h("p", "", verdictNode(preview, table)),
        outcomeList(preview),
        preview.verdict === "overwhelmed" &&
          h(
            "p",
            "",
            "You would have no card of your own to draw, and the run would be lost. Clear or discard a hazard first.",
          ),
      ];
      if (!(await confirmFirst(`${plain(preview.title)}?`, body, "Do it anyway"))) return;
    }
    this.#restFocus();
    spendPress(
      this.#send(async (id) => {
        await this.#preparer.underWay(move);
        return Object.assign({ compendium, art }, await game.act(id, { action, revision, cardsKey }));
      }),
    );
  }

  #takeBack() {
    if (this.board.run.canUndo) this.#send(game.undo);
    else toast("Nothing to undo. Undo reaches back to the last time that something hidden was revealed.");
  }

  /** One request at a time; each carries the revision that the player saw. @param {(run: string, request: AtRevision) => Promise<RunView>} call */
  async #send(call) {
    if (this.#waiting) return;
    this.#waiting = true;
    this.#preparer.stop();
    const slow = setTimeout(() => banner("slow", "Still saving your last move…"), SLOW_SAVE);
    const { id, revision } = this.board.run;
    try {
      const run = await call(id, { revision });
      if (!this.board.signal.aborted) this.owner.arrive(run);
    } catch (error) {
      if (error instanceof Refusal && error.view && !this.board.signal.aborted) this.owner.arrive(error.view);
      report(error);
    } finally {
      this.#waiting = false;
      clearTimeout(slow);
      banner("slow", null);
    }
  }

  async #hint() {
    if (!this.board.run.table.moves.length) return;
    try {
      const hint = await game.hint(this.board.run.id);
      const move = this.board.run.table.moves.find(
        ({ action }) => JSON.stringify(action) === JSON.stringify(hint.action),
      );
      if (!move || hint.revision !== this.board.run.revision) return;
      const then = hint.then.map((words, index) => [index ? "; " : " Then: ", rich(words)]);
      this.aiming.arm(
        move,
        undefined,
        h(
          "p",
          "hinted",
          icon("hint"),
          h("b", "", " Hint."),
          then.length ? [then, "."] : " This is the move that the planner would make.",
        ),
      );
      one("[data-confirm]", this.aiming.slip.node)?.focus();
    } catch (error) {
      report(error);
    }
  }
}
