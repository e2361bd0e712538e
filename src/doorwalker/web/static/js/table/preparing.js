// Tells the game which move is likely, so that it works out the next table while the player is still looking.
import { game, reasonOf } from "../api.js";

// In milliseconds. A pointer that only crosses a card asks for nothing.
const REST_ON_A_MOVE = 30;
const REST_ON_NOTHING = 700;

export class Preparer {
  /** Each move that was asked for, until the game has answered. @type {WeakMap<Move, Promise<unknown>>} */
  #asked = new WeakMap();
  /** One request at a time. @type {Promise<unknown>} */
  #latest = Promise.resolve();
  /** @type {Move | undefined} */
  #likely;
  #timer = 0;

  /** With no move shown, End Turn is the likely one, since it takes one press. @param {RunAtTable} run @param {Move} [shown] */
  expect({ id, revision, table }, shown) {
    const move = shown ?? table.moves.find(({ action }) => action.kind === "EndTurn");
    if (move === this.#likely && !shown) return;
    this.stop();
    this.#likely = move;
    if (!move) return;
    const ask = async () => {
      await this.#latest;
      if (move !== this.#likely || this.#asked.has(move)) return;
      // The move itself meets any real trouble too, and tells the player.
      this.#latest = game.prepare(id, { action: move.action, revision }).catch(reasonOf);
      this.#asked.set(move, this.#latest);
    };
    this.#timer = setTimeout(ask, shown ? REST_ON_A_MOVE : REST_ON_NOTHING);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#likely = undefined;
  }

  /** Work on this move that is under way, which is quicker to wait for than to repeat. @param {Move} move */
  underWay(move) {
    return this.#asked.get(move);
  }
}
