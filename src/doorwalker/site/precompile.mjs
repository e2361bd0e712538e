// Runs precompile.py under Pyodide: node precompile.mjs PYODIDE_FOLDER GAME_FOLDER OUT_FOLDER
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, game, out] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const python = await loadPyodide({ env: { DOORWALKER_HOME: "/data", PYTHONDONTWRITEBYTECODE: "1" } });
for (const [place, root] of Object.entries({ "/game": game, "/out": out })) {
  python.FS.mkdir(place);
  python.FS.mount(python.FS.filesystems.NODEFS, { root }, place);
}
try {
  python.runPython("import sys; sys.path.append('/game'); from doorwalker.site.precompile import main; main()");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
