// Narrowing the game's list of moves down to one: a card, then its branch, its picks and its target.

export class Selection {
  /** @type {number | undefined} */
  branch;
  /** @type {number[]} */
  picks = [];
  picksDone = false;

  /** @param {number} card @param {Move[]} moves */
  constructor(card, moves) {
    this.card = card;
    this.all = /** @type {(Move & { action: Play })[]} */ (
      moves.filter(({ action }) => action.kind === "Play" && action.card === card)
    );
  }

  /** The moves that fit what has been decided. */
  get moves() {
    return this.all.filter(
      ({ action: { branch, cards = [] } }) =>
        (this.branch === undefined || branch === this.branch) &&
        this.picks.every((id) => cards.includes(id)) &&
        (!this.picksDone || cards.length === this.picks.length),
    );
  }

  /** What has to be decided next; null when one move is left. */
  get need() {
    const { moves } = this;
    if (this.branch === undefined && moves.some(({ action }) => action.branch !== undefined)) return "branch";
    if (moves.some(({ action }) => (action.cards?.length ?? 0) > this.picks.length)) return "picks";
    return moves.some(({ action }) => action.target !== undefined) ? "target" : null;
  }

  /** The cards that can be clicked next. */
  get eligible() {
    const { need } = this;
    return [
      ...new Set(
        this.moves.flatMap(({ action }) =>
          need === "picks" ? (action.cards ?? []) : need === "target" ? (action.target ?? []) : [],
        ),
      ),
    ];
  }

  get canStopPicking() {
    return this.need === "picks" && this.moves.some(({ action }) => (action.cards?.length ?? 0) === this.picks.length);
  }

  /** The move, if nothing is left to decide. */
  get move() {
    return this.need === null ? this.moves[0] : undefined;
  }

  /** The move if one is left, nothing if none is, and otherwise this. @returns {Move | Selection | undefined} */
  get settled() {
    return this.moves.length ? (this.move ?? this) : undefined;
  }

  /** @param {Partial<Pick<Selection, "branch" | "picks" | "picksDone">>} decided */
  with(decided) {
    return Object.assign(
      new Selection(this.card, this.all),
      { branch: this.branch, picks: this.picks, picksDone: this.picksDone },
      decided,
    );
  }

  /** Where clicking that card leads: a move, a narrower selection, or nowhere. @param {number} id @returns {Move | Selection | undefined} */
  through(id) {
    if (this.picks.includes(id))
      return this.with({ picks: this.picks.filter((picked) => picked !== id), picksDone: false });
    if (!this.eligible.includes(id)) return undefined;
    if (this.need === "target") return this.moves.find(({ action }) => action.target === id);
    return this.with({ picks: [...this.picks, id] }).settled;
  }

  /** What the card would do to each hazard, were it aimed there. */
  get prospects() {
    return this.need !== "target"
      ? []
      : this.moves.flatMap(({ action, preview }) => preview?.changes.filter(({ id }) => id === action.target) ?? []);
  }
}
