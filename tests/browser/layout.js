// Lists what is wrong with the layout: text that spills or breaks mid-word, controls that overlap, sideways scrolling,
// and anything that a turn needs which is off the screen or covered.
() => {
  const faults = [];
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  const root = sheet ?? document.getElementById("screen");
  const all = (selector) => [...root.querySelectorAll(selector)];
  const isForReaders = (node) =>
    node && (getComputedStyle(node).clipPath === "inset(50%)" || isForReaders(node.parentElement));
  const shown = (node) => node.checkVisibility({ visibilityProperty: true });
  const name = (node) => `${node.className || node.tagName} "${node.textContent.slice(0, 30)}"`;
  const SLACK = 2;
  const range = document.createRange();

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [node, holder] = [texts.currentNode, texts.currentNode.parentElement];
    if (
      !node.data.trim() ||
      !shown(holder) ||
      holder.closest("kbd, .price, .cost, option, svg, code") ||
      isForReaders(holder)
    )
      continue;
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    const frame = holder.closest(".stamp, .card, button, .button, .slip, .coach, .paper, dialog");
    const box = frame?.getBoundingClientRect() ?? { left: 0, right: innerWidth };
    const spillsDown = frame && !frame.matches("dialog, .start, .slip, .recap") && text.bottom > box.bottom + 2 * SLACK;
    if (text.left < Math.max(0, box.left) - SLACK || text.right > Math.min(innerWidth, box.right) + SLACK || spillsDown)
      faults.push(`text spills: ${name(holder)}`);
    if (range.getClientRects().length < 2) continue;
    // A word of more than 24 letters may be wider than a phone.
    for (const word of node.data.matchAll(/(?<![\p{Script=Latin}_])\p{Script=Latin}{2,24}(?![\p{Script=Latin}_])/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if ([...range.getClientRects()].filter((part) => part.width > 1).length > 1)
        faults.push(`word broken: ${word[0]} in ${name(holder)}`);
    }
  }

  /** The part of a node that the window and its scrolling ancestors let through. */
  const visiblePart = (node) => {
    let { left, right, top, bottom } = node.getBoundingClientRect();
    for (let above = node.parentElement; above && above !== document.body; above = above.parentElement) {
      if (getComputedStyle(above).overflowY !== "auto") continue;
      const box = above.getBoundingClientRect();
      [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
    }
    return { left, right, top, bottom };
  };
  const controls = all("button, a.button, a.way, select, input")
    .filter(shown)
    .map((node) => [node, visiblePart(node)]);
  for (const [index, [one, a]] of controls.entries()) {
    for (const [other, b] of controls.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      // Cards that were scrolled up pass under the slip.
      const isScrolledAway = one.closest(".tray")?.scrollTop > 0 !== other.closest(".tray")?.scrollTop > 0;
      // So does the page of an interlude, under its way on.
      const passesUnder = !one.closest(".onward") !== !other.closest(".onward");
      // A hazard that is cut off by the window passes under its own Discard button.
      const slot = other.matches(".discard") ? other.closest(".slot") : null;
      if (slot?.contains(one) && visiblePart(slot).bottom < slot.getBoundingClientRect().bottom) continue;
      if (across > SLACK && down > 3 * SLACK && !isScrolledAway && !passesUnder)
        faults.push(`controls overlap: ${name(one)} and ${name(other)}`);
    }
  }

  const table = root.querySelector(".table");
  if (!table) return faults;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const isInWindow = ({ left, right, top, bottom }) =>
    left > -SLACK && top > -SLACK && right < innerWidth + SLACK && bottom < innerHeight + SLACK;
  const isOnTop = (node) => {
    const { left, right, top, bottom } = visiblePart(node);
    return node.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  };
  if (document.documentElement.scrollHeight > innerHeight + SLACK) faults.push("the table is taller than the window");
  for (const node of all(
    ".tool, .vital:not(:empty), .pile, .end-turn, .slip__buttons button, .forecast .button",
  ).filter(shown)) {
    if (!isInWindow(node.getBoundingClientRect()) || !isOnTop(node)) faults.push(`out of reach: ${name(node)}`);
  }
  const slip = all(".slip").find(shown);
  const needed = [".vital--hp", ".vital--energy", ...(slip ? [] : [".forecast, .scrubber", ".end-turn, .scrubber"])];
  for (const selector of needed) if (!all(selector).some(shown)) faults.push(`missing: ${selector}`);
  for (const [selector, least] of [
    [".slip__page", 2.2],
    [".forecast__window", 1],
    [".tray", 5],
  ]) {
    for (const node of all(selector).filter(shown)) {
      const part = visiblePart(node);
      const isCramped = part.bottom - part.top < Math.min(least * rem, node.scrollHeight) - SLACK;
      if (
        !node.matches(".tray")
          ? isCramped || !isInWindow(part)
          : (node.closest(".board").clientHeight || node.clientHeight) < least * rem
      )
        faults.push(`no room for: ${selector}`);
    }
  }
  for (const price of all(".discard__price .kw"))
    if (!shown(price) && shown(price.closest(".slot"))) faults.push(`price hidden: ${name(price)}`);
  const board = root.querySelector(".board");
  for (const discard of all(":is(.is-row, [data-layout=wide]) .discard").filter(shown)) {
    const [part, card] = [visiblePart(discard), visiblePart(discard.closest(".slot"))];
    const isCardInView = card.bottom - card.top > 6 * rem && !board.scrollTop;
    if (isCardInView && part.bottom - part.top < discard.offsetHeight - SLACK)
      faults.push(`price out of view: ${name(discard)}`);
  }
  return faults;
};
