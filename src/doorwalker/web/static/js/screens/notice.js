// A content notice. It comes before the table, and waits.
import { post, report } from "../api.js";
import { button, h } from "../ui/dom.js";
import { setScene, showPage } from "../ui/screen.js";

/** @param {Notice} notice */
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

/** Continue reloads whatever the address stands for. @param {Notice} notice */
export function showNotice(notice) {
  const accept = () =>
    post(`notices/${notice.id}`).then(() => dispatchEvent(new HashChangeEvent("hashchange")), report);
  setScene("page");
  showPage(
    notice.title,
    "notice",
    null,
    noticeBody(notice),
    h("div", "buttons", button("Continue", accept, "go"), h("a", { class: "button", href: "#/home" }, "Go back")),
    h("p", "soft", "You can read this again under Help."),
  );
}
