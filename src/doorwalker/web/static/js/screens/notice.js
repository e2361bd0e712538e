// A content notice. It comes before the table, and waits.
import { game, report } from "../api.js";
import { button, h } from "../ui/dom.js";
import { revisit, setScene, showPage } from "../ui/screen.js";
import { confirmFirst } from "../ui/sheet.js";

/** @param {NoticeView} notice */
export function noticeBody({ paragraphs, resources }) {
  const link = (/** @type {{ label: string, url: string }} */ { label, url }) =>
    h(
      "a",
      { href: url, target: "_blank", rel: "noopener noreferrer" },
      label,
      h("span", "sr", " (opens in a new tab)"),
    );
  return [
    paragraphs.map((paragraph) => h("p", "", paragraph)),
    h(
      "ul",
      "resources",
      resources.map(({ where, what, links = [] }) => h("li", "", h("b", "", where), h("p", "", what), links.map(link))),
    ),
  ];
}

/** Going back closes a run that has not begun. One that has is kept, or can be ended. @param {NoticeView} notice @param {RunView} [run] */
export function showNotice(notice, run) {
  const accept = () => game.acceptNotice(notice.id, { entering: run?.id ?? null }).then(revisit, report);
  const waiting = run?.status === "playing" && run.step === null ? run : undefined;
  const close = () => waiting && game.abandon(waiting.id, { revision: waiting.revision });
  const leave = () => location.replace("#/home");
  const goBack = () => Promise.resolve(waiting?.revision === 0 && close()).then(leave, report);
  const end = async () => {
    if (await confirmFirst("End this run here?", h("p", "", "It cannot be resumed."), "End it"))
      close()?.then(revisit, report);
  };
  setScene("page");
  showPage(
    notice.title,
    "notice",
    null,
    noticeBody(notice),
    h(
      "div",
      "buttons",
      button("Continue", accept, "go"),
      button("Go back", goBack),
      waiting && waiting.revision > 0 && button("End the run here", end),
    ),
    h("p", "soft", "You can read this again under Help."),
  );
}
