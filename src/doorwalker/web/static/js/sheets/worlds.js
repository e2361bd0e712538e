// Adding a zipped world or Journey, and removing one.
import { game, reasonOf, report } from "../api.js";
import { button, fileButton, fill, h } from "../ui/dom.js";
import { toast } from "../ui/notify.js";
import { revisit } from "../ui/screen.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";

/** @param {AddedWorld} world */
function row({ file, title }) {
  const name = title ?? file;
  const remove = async () => {
    const warning = h("p", "", "Its zip is deleted. Your runs in it are kept, and can still be finished.");
    if (!(await confirmFirst(`Remove ${name}?`, warning, "Remove it"))) return;
    await game.removeWorld(file);
    toast(`${name} was removed.`);
    revisit();
  };
  return h(
    "li",
    "",
    h("span", "", h("b", "", name), !title && " (it cannot be played)"),
    button("Remove", () => remove().catch(report), "plain", { "aria-label": `Remove ${name}` }),
  );
}

export async function openWorlds() {
  const added = await game.addedWorlds();
  const message = h("p", { class: "error error--lines", role: "alert" });
  const add = async (/** @type {File} */ zip) => {
    fill(message);
    try {
      const { title, ladder, isJourney } = await game.addWorld(zip);
      toast(`${title} was added.`);
      location.replace(`#/home/${encodeURIComponent(`${isJourney ? "" : "world:"}${ladder}`)}`);
      revisit();
    } catch (error) {
      fill(message, reasonOf(error));
    }
  };
  openSheet("Add a world", [
    h(
      "p",
      "",
      "A world or a Journey comes as one zip, which its designer makes with ",
      h("code", "", "doorwalker pack"),
      ". It holds cards and pictures, and no code. A newer zip takes the place of an older one.",
    ),
    h("div", "buttons", fileButton("Choose a zip", add, "go", ".zip,application/zip")),
    message,
    added.length > 0 && [h("h3", "", "Added so far"), h("ul", "rows", added.map(row))],
  ]);
}
