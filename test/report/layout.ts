/** Runs in a report's page, so it can use nothing from outside itself. */
export function flawsOfLayout() {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];

  // A heat map may scroll, as it keeps its headers in sight.
  const flaws = all(".scroll:not(.heat)")
    .filter((table) => table.scrollWidth > table.clientWidth)
    .map((table) => `cut off: ${table.textContent}`);

  function pointsOn(curve) {
    return Array.from({ length: curve.getTotalLength() }, (_, length) =>
      DOMPoint.fromPoint(curve.getPointAtLength(length)).matrixTransform(curve.getScreenCTM()),
    );
  }

  for (const svg of all("svg")) {
    const frame = svg.getBoundingClientRect();
    const curves = all(".mark-line path", svg).flatMap(pointsOn);
    const texts = all('text:not([opacity="0"], [transform*="rotate"], [stroke="white"])', svg);
    const boxes = texts.map((text) => text.getBoundingClientRect());
    for (const [index, { left, right, top, bottom }] of boxes.entries()) {
      const { textContent } = texts[index];
      const touches = (other) =>
        other.left < right + 2 && other.right > left - 2 && other.top < bottom - 2 && other.bottom > top + 2;
      const isCut = textContent.endsWith("…") || left < frame.left || right > frame.right;
      if (textContent && (isCut || boxes.slice(index + 1).some(touches))) flaws.push(`illegible: ${textContent}`);
      if (curves.some(({ x, y }) => x > left && x < right && y > top && y < bottom))
        flaws.push(`crossed: ${textContent}`);
    }
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/--[\w-]+|[\w.=]+/g)) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) flaws.push(`broken: ${word}`);
    }
  }
  return flaws;
}
