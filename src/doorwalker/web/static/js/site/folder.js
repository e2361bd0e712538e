// Python's data folder, which lives in memory: noticing what a call changed, and undoing that if it cannot be saved.

export const DATA = "/data";
const PIECE_SIZE = 16384;
const DISPOSABLE = ["unpacked", "doorwalker.lock"];

/** @typedef {import("./database.js").Files} Files */

/** Four bytes at a time, since every move compares the whole store. @param {Uint8Array} one @param {Uint8Array} other */
function isSame(one, other) {
  if (one.length !== other.length) return false;
  const [mine, theirs] = [one, other].map((bytes) => new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2));
  for (let at = 0; at < mine.length; at++) if (mine[at] !== theirs[at]) return false;
  return one.subarray(mine.length * 4).every((byte, at) => byte === other[mine.length * 4 + at]);
}

/** The old pieces wherever they still hold, and the old list if all do. @param {Uint8Array} content @param {Uint8Array[]} old */
function cut(content, old) {
  const pieces = Array.from({ length: Math.ceil(content.length / PIECE_SIZE) }, (_, at) => {
    const piece = content.subarray(at * PIECE_SIZE, (at + 1) * PIECE_SIZE);
    return old[at] && isSame(piece, old[at]) ? old[at] : piece.slice();
  });
  return pieces.length === old.length && pieces.every((piece, at) => piece === old[at]) ? old : pieces;
}

export class Folder {
  /** @type {Files} */
  #accepted = new Map();
  /** When each file was last written, if that was before the last look. @type {Map<string, number>} */
  #times = new Map();

  /** @param {FileSystemInMemory} disk @param {Files} files */
  constructor(disk, files) {
    this.disk = disk;
    disk.mkdirTree(DATA);
    this.accept(files);
    this.restore();
  }

  /** @returns {string[]} */
  #paths(folder = DATA) {
    return this.disk
      .readdir(folder)
      .filter((name) => !name.startsWith(".") && !DISPOSABLE.includes(name))
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (this.disk.isDir(this.disk.stat(path).mode) ? this.#paths(path) : [path]));
  }

  /** The files as they are now, or null if they are as last accepted. @returns {Files | null} */
  changes() {
    const [now, files] = [Date.now(), new Map()];
    for (const path of this.#paths()) {
      const [time, old] = [this.disk.stat(path).mtime.getTime(), this.#accepted.get(path)];
      files.set(path, old && this.#times.get(path) === time ? old : cut(this.disk.readFile(path), old ?? []));
      // A file could be written again within this same tick of the clock.
      this.#times.set(path, time < now ? time : Number.NaN);
    }
    const isUnchanged = [...files].every(([path, pieces]) => pieces === this.#accepted.get(path));
    return isUnchanged && files.size === this.#accepted.size ? null : files;
  }

  /** @param {Files} files */
  accept(files) {
    this.#accepted = files;
  }

  /** Back to the files as last accepted. */
  restore() {
    this.#times.clear();
    for (const path of this.#paths()) this.disk.unlink(path);
    for (const [path, pieces] of this.#accepted) {
      const content = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0));
      for (const [at, piece] of pieces.entries()) content.set(piece, at * PIECE_SIZE);
      this.disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.disk.writeFile(path, content, { canOwn: true });
    }
  }
}
