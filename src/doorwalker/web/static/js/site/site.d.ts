// What the build declares at the top of each of a site's scripts, and what passes between them.

/** In the page. Each string is an address relative to it. `home` and `cards` are a new profile's. */
declare const SITE: {
  worker: string;
  serviceWorker: string;
  home: string;
  cards: Record<string, string>;
  pictures: Record<string, string>;
};

/** In the worker. `bytes` is the size of all the `parts`. */
declare const RUNTIME: {
  parts: Record<"wasm" | "stdlib" | "game", string>;
  bytes: number;
  loader: string;
  module: string;
  lock: object;
};

/** In the service worker. `files` has the checksum of each. */
declare const VERSION: { page: string; manifest: [name: string, text: string]; files: Record<string, string> };

type Trouble = "refused" | "full" | "cleared";

type ToWorker = { kind: "load" } | { kind: "call"; id: number; name: string; given: string | Blob };

type FromWorker =
  | { kind: "opened"; isEmpty: boolean }
  | { kind: "progress"; share: number }
  | { kind: "ready" }
  | ({ kind: "reply"; id: number } & Reply)
  | { kind: "pictures"; files: Record<string, Blob> }
  | { kind: "saved" }
  | { kind: "trouble"; trouble: Trouble }
  | { kind: "displaced" }
  | { kind: "failed"; reason: string };

/** The part of Emscripten's file system that is used. */
interface FileSystemInMemory {
  readdir(path: string): string[];
  stat(path: string): { mode: number; mtime: Date };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, content: Uint8Array, options?: { canOwn: boolean }): void;
  mkdirTree(path: string): void;
  unlink(path: string): void;
}
