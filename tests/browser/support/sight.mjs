// What can be seen without scrolling. These run in the page, in any engine.

/** The words of all that matches `selector` in a board but is cut off, covered or under 24 px. */
export function outOfSight([tag, selector]) {
  const root = document.querySelector(tag).shadowRoot;
  const all = [...root.querySelectorAll(selector)].filter((node) => !node.closest("details"));
  const hidden = all.filter((node) => {
    const { left, right, top, bottom, width, height } = node.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const edges = [
      [x, top + 2],
      [x, bottom - 2],
      [left + 2, y],
      [right - 2, y],
    ];
    const seen = edges.every((point) => root.elementsFromPoint(...point).includes(node));
    return !seen || (node.matches("button") && Math.min(width, height) < 23.9);
  });
  const words = hidden.map((node) => node.getAttribute("aria-label") ?? node.textContent);
  return all.length > 0 ? words : [`nothing matches ${selector}`];
}

/** The drawn words that overlap others, or leave the board or the shape that they are written on. */
export function illegible(tag) {
  const canvas = document.querySelector(tag).shadowRoot.querySelector(".canvas");
  const ink = (text) => {
    const { left, right, top, bottom, height } = text.getBoundingClientRect();
    // Engines pad the box of a text, each in its own way.
    return { left: left + 2, right: right - 2, top: top + height / 4, bottom: bottom - height / 4 };
  };
  const inside = (box, node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    return box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom;
  };
  const meet = (one, two) =>
    one.left < two.right && two.left < one.right && one.top < two.bottom && two.top < one.bottom;
  const texts = [...canvas.querySelectorAll("text")].filter(
    (text) => text.getClientRects().length > 0,
  );
  const faulty = (text) => {
    const box = ink(text);
    const ground = text.parentNode.matches("g") && text.parentNode.querySelector("rect, circle");
    const covered = texts.some((other) => other !== text && meet(box, ink(other)));
    return covered || !inside(box, canvas) || (ground && !inside(box, ground));
  };
  return texts.filter(faulty).map((text) => text.textContent);
}
