// Fetching Pyodide and the package, and starting them.
import { DATA } from "./folder.js";

const GAME = "/game";
const NEWLINE = 10;
// The session turns collection on again, once all that lasts has been made.
const PREPARE = `
import gc, sys
gc.disable()
sys.path.insert(0, "${GAME}")
from doorwalker.site.session import Session
session = Session()`;

/** The compressed parts, as they arrive. @param {URL} site @param {(share: number) => void} progress */
function download(site, progress) {
  let arrived = 0;
  const unpacked = async (/** @type {string} */ address) => {
    const response = await fetch(new URL(address, site));
    if (!response.ok || !response.body) throw new Error(`${address} could not be fetched (${response.status}).`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        arrived += chunk.length;
        progress(arrived / RUNTIME.bytes);
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  };
  const { wasm, stdlib, game } = RUNTIME.parts;
  return Promise.all([unpacked(wasm), unpacked(stdlib), unpacked(game)]);
}

/**
 * Puts the package's files in place, as `_joined` in site/python.py lists them.
 * A snapshot does not hold extension modules. Linked here, before Python starts, each has the same address every time.
 * @param {{ FS: FileSystemInMemory, loadDynamicLibrary(path: string, flags: object): void }} runtime @param {Uint8Array} joined
 */
function install(runtime, joined) {
  let at = joined.indexOf(NEWLINE) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(joined.subarray(0, at)))) {
    const path = `${GAME}/${name}`;
    runtime.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    runtime.FS.writeFile(path, joined.subarray(at, at + size), { canOwn: true });
    if (path.endsWith(".so")) runtime.loadDynamicLibrary(path, { global: false, nodelete: true });
    at += size;
  }
}

/** @param {URL} site @param {import("./snapshot.js").Snapshots} snapshots @param {(share: number) => void} progress of the download */
export async function startPython(site, snapshots, progress) {
  const [[wasm, stdlib, game], snapshot, { loadPyodide }, { default: createModule }] = await Promise.all([
    download(site, progress),
    snapshots.read(),
    import(new URL(RUNTIME.loader, site).href),
    import(new URL(RUNTIME.module, site).href),
  ]);
  // Pyodide fetches these two by name, and has no option to be handed them.
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  // Nor does it reject when its WebAssembly is refused.
  if (!snapshot && !WebAssembly.validate(wasm)) throw new Error("This browser is too old to run the game's Python.");
  const python = await loadPyodide({
    indexURL: site.href,
    lockFileContents: RUNTIME.lock,
    env: { DOORWALKER_HOME: DATA, PYTHONDONTWRITEBYTECODE: "1" },
    createPyodideModule: (/** @type {any} */ settings) => {
      settings.onRuntimeInitialized = () => {
        // Pyodide does not make room for a snapshot that is larger than its first memory.
        if (snapshot && snapshot.byteLength > settings.HEAP8.length) settings.growMemory(snapshot.byteLength);
        install(settings, new Uint8Array(game));
      };
      return createModule(settings);
    },
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  if (!snapshot) {
    python.runPython(PREPARE);
    snapshots.keep(python.makeMemorySnapshot());
  }
  const session = python.globals.get("session");
  const toBytes = python.runPython("lambda array: array.to_bytes()");
  return {
    /** @type {FileSystemInMemory} */
    disk: python.FS,
    /** Throws on a fault in the game. @param {string} name @param {Uint8Array} given @returns {Reply} */
    call(name, given) {
      const bytes = toBytes(given);
      const result = session.call(name, bytes);
      const [ok, json] = result;
      for (const proxy of [bytes, result]) proxy.destroy();
      return { ok, json };
    },
    /** @returns {Record<string, string>} */
    addedPictures: () => JSON.parse(session.added_pictures()),
  };
}
