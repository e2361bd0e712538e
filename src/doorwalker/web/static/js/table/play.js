// Playing at the table: sending moves, and showing what comes back.
import { get, post, Refusal, report } from "../api.js";
import { openHelp } from "../sheets/help.js";
import { openLog } from "../sheets/log.js";
import { openMenu } from "../sheets/menu.js";
import { h, icon, one } from "../ui/dom.js";
import { banner, toast } from "../ui/notify.js";
import { closeSheets, confirmFirst, sheetIsOpen } from "../ui/sheet.js";
import { plain, rich } from "../ui/words.js";
import { Aiming } from "./aiming.js";
import { Board } from "./board.js";
import { Coach } from "./coach.js";
import { listenToHandKeys, listenToShortcuts } from "./keys.js";
import { Forecast } from "./ledger.js";
import { isDangerous, outcomeList, verdictNode } from "./outcome.js";
import { listenToPointer } from "./pointer.js";
import { tool } from "./top.js";

const SLOW_SAVE = 2000;

export class Play {
  #forecast = new Forecast();
  #coach = new Coach(() => this.#focusHand());
  #undo = tool("Undo", "undo", "Z", () => this.#takeBack());
  #sent = 0;
  #waiting = false;

  /**
   * @param {RunAtTable} run
   * @param {{ arrive: (run: Run) => void, restart: (run: Run) => void }} owner `arrive` gets each answer of the server
   */
  constructor(run, owner) {
    this.owner = owner;
    this.board = new Board(run);
    this.aiming = new Aiming(this.board, (move) => this.#take(move));
    this.board.stage.prepend(this.#coach.node);
    this.board.ledger.node.append(this.#forecast.node, this.#forecast.endTurn);
    this.board.tools.append(
      this.#undo,
      tool("Hint", "hint", "H", () => this.#hint()),
      tool("Log", "log", "L", () => openLog(run.id)),
      tool("Help", "help", "?", () => openHelp(this.board.run.worldView)),
      tool("Menu", "menu", "M", () => openMenu(this.board.run, () => this.#send("abandon", {}))),
    );
    listenToPointer(this.board, this.aiming, () => this.#sent);
    listenToHandKeys(this.board, this.aiming);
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
            "This world was edited: try this seed anew",
          ),
        );
      this.aiming.reset();
    });
    this.board.node.dataset.revision = String(run.revision);
    this.#coach.show(run);
    if (run.table.choice) one("button", this.aiming.slip.controls)?.focus({ preventScroll: true });
    this.#keepFocus();
    this.aiming.point(one(":focus-visible", this.board.node));
    this.aiming.openOffer();
  }

  #keepFocus() {
    const focused = document.activeElement;
    if (!sheetIsOpen() && (!this.board.node.contains(focused) || focused?.matches(":disabled"))) this.#focusHand();
  }

  #focusHand() {
    const within = this.board.node;
    (
      one(".slip:not([hidden]) button", within) ??
      one(".slot--yours .card:not(.is-unplayable)", within) ??
      one(".end-turn:enabled", within) ??
      one("h1", within)
    )?.focus({ preventScroll: true });
  }

  /** @param {Move} move */
  async #take({ action, preview }) {
    const { table, revision } = this.board.run;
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
    await this.#send("act", { action, revision });
  }

  #takeBack() {
    if (this.board.run.canUndo) this.#send("undo", {});
    else toast("Nothing to undo. Undo reaches back to the last time that something hidden was revealed.");
  }

  /** One request at a time; each carries the revision that the player saw. @param {string} verb @param {object} body */
  async #send(verb, body) {
    if (this.#waiting) return;
    this.#waiting = true;
    this.#sent += 1;
    const slow = setTimeout(() => banner("slow", "Still saving your last move…"), SLOW_SAVE);
    const { id, revision } = this.board.run;
    try {
      const run = await post(`runs/${id}/${verb}`, { revision, ...body });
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
      /** @type {{ revision: number, action: Action, then: Words[] }} */
      const hint = await get(`runs/${this.board.run.id}/hint`);
      const move = this.board.run.table.moves.find(
        ({ action }) => JSON.stringify(action) === JSON.stringify(hint.action),
      );
      if (!move || hint.revision !== this.board.run.revision) return;
      const then = hint.then.map((words, index) => [index ? "; " : " Then: ", rich(words)]);
      this.aiming.arm(
        move,
        h(
          "p",
          "hinted",
          icon("hint"),
          h("b", "", " Hint."),
          then.length ? [then, "."] : " This is the move that the planner would make.",
        ),
      );
      one("[data-confirm]", this.aiming.slip.controls)?.focus();
    } catch (error) {
      report(error);
    }
  }
}
