// Moving a profile: out to a file, and in from one.
import { game, reasonOf } from "../api.js";
import { button, count, fileButton, fill, h } from "../ui/dom.js";

export function exportButton(kind = "") {
  return button("Export profile", () => game.saveProfile(), kind);
}

/** @param {HTMLElement} message where the outcome is told @param {() => Promise<unknown>} imported @param {string} [kind] */
export function importButton(message, imported, kind) {
  return fileButton(
    "Import",
    async (file) => {
      try {
        const { added, kept } = await game.importProfile(file);
        fill(
          message,
          h("b", "", `Imported ${count(added, "run")}; ${kept} ${kept === 1 ? "was" : "were"} here already.`),
        );
        await imported();
      } catch (refusal) {
        fill(message, h("span", "error", reasonOf(refusal)));
      }
    },
    kind,
  );
}
