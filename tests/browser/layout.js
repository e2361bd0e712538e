// Lists what is wrong with the layout: clipped or spilling text, overlapping controls, sideways scrolling.
() => {
  const faults = [];
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.getElementById("screen");
  const shown = (node) => node.checkVisibility({ visibilityProperty: true }) && !node.closest(".sr, .act--walker");
  const name = (node) => `${node.className || node.tagName} "${node.textContent.slice(0, 30)}"`;
  const SLACK = 2;

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !shown(holder) || holder.closest("kbd, .stamp, .price, .cost, option, svg"))
      continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    const frame = holder.closest(".card, button, .button, .slip, .coach, .paper, dialog");
    const box = frame?.getBoundingClientRect() ?? { left: 0, right: innerWidth };
    const spillsDown = frame && !frame.matches("dialog, .start") && text.bottom > box.bottom + 2 * SLACK;
    if (
      text.left < Math.max(0, box.left) - SLACK ||
      text.right > Math.min(innerWidth, box.right) + SLACK ||
      spillsDown
    ) {
      faults.push(`text spills: ${name(holder)}`);
    }
  }

  const controls = [...root.querySelectorAll("button, a.button, a.way, select, input")].filter(shown);
  const clip = (node) => {
    const box = node.getBoundingClientRect();
    const scroller = node.closest(".sheet__body")?.getBoundingClientRect() ?? box;
    return {
      left: box.left,
      right: box.right,
      top: Math.max(box.top, scroller.top),
      bottom: Math.min(box.bottom, scroller.bottom),
    };
  };
  for (const [index, one] of controls.entries()) {
    for (const other of controls.slice(index + 1)) {
      const [a, b] = [clip(one), clip(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > SLACK && down > 3 * SLACK) faults.push(`controls overlap: ${name(one)} and ${name(other)}`);
    }
  }
  return faults;
};
