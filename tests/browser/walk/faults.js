// Finds what a reader would trip over in the page as it stands. Runs in the page.
// biome-ignore lint/correctness/noUnusedVariables: the test calls it
function faultsInSight({ width, height, main, names, isFirst, isLast }) {
  const SMALLEST_TEXT = 13;
  const SLACK = 1.5;
  // Anything longer is a link or a code, which has to break somewhere.
  const LONGEST_WORD = 24;
  const SHORTEST_NAME_EMS = 3;

  const faults = new Set();
  const root = document.documentElement;
  const surface = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const screen = { left: 0, top: 0, right: width, bottom: height };
  const range = new Range();
  faultsInSight.kept ??= {
    pen: new OffscreenCanvas(1, 1).getContext("2d"),
    measured: new Map(),
    solid: new CSSStyleSheet(),
  };
  const { pen, measured, solid } = faultsInSight.kept;

  const remembering =
    (find, known = new Map()) =>
    (key) =>
      (known.has(key) ? known : known.set(key, find(key))).get(key);
  // Each reading of a computed style costs time, and most are read many times.
  const styleOf = remembering((element) => {
    const [style, read] = [getComputedStyle(element), {}];
    return new Proxy(read, { get: (_, name) => (read[name] ??= style[name]) });
  });
  const measure = remembering((fontAndText) => {
    const [font, text] = JSON.parse(fontAndText);
    pen.font = font;
    return pen.measureText(text);
  }, measured);
  const boxOf = remembering((element) => element.getBoundingClientRect());
  const label = (element) => {
    const named = element.closest("[class], [data-action]") ?? element;
    return named.dataset.action ?? `.${named.classList[0] ?? named.localName}`;
  };
  const quoted = (node) => `"${node.data.trim().slice(0, 24)}" in ${label(node.parentElement)}`;
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const exceedsX = (a, b) => a.left < b.left - SLACK || a.right > b.right + SLACK;
  const exceedsY = (a, b) => a.top < b.top - SLACK || a.bottom > b.bottom + SLACK;
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const hasGround = remembering((element) => {
    const { backgroundColor, backgroundImage } = styleOf(element);
    return backgroundImage !== "none" || !/^rgba.*, 0(\.[0-2]\d*)?\)$/.test(backgroundColor);
  });

  /** The element and the ancestors that can clip it, innermost first. */
  const holdersOf = remembering((element) => {
    if (element === document.body) return [];
    const { position } = styleOf(element);
    if (position === "fixed" || element === surface) return [element];
    const parent = (position === "absolute" && element.offsetParent) || element.parentElement;
    return [element, ...holdersOf(parent)];
  });
  const barOf = (element) =>
    holdersOf(element).find((holder) => /sticky|fixed/.test(styleOf(holder).position));
  const scrolls = (element) =>
    element.scrollHeight > element.clientHeight + 1 &&
    (element === root || /auto|scroll/.test(styleOf(element).overflowY));
  /** Whether scrolling would bring `element` out from under a bar that holds `above`. */
  const slidesUnder = (element, above) =>
    barOf(above) && barOf(above) !== barOf(element) && [...holdersOf(element), root].some(scrolls);

  /** Each line's box, trimmed from the font's height to the letters' own. */
  function inkOf(node) {
    const { fontStyle, fontWeight, fontSize, fontFamily } = styleOf(node.parentElement);
    const face = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    const font = measure(JSON.stringify([face, node.data.slice(0, 40)]));
    range.selectNodeContents(node);
    const boxes = [...range.getClientRects()].filter(hasArea);
    const scale = boxes[0]?.height / (font.fontBoundingBoxAscent + font.fontBoundingBoxDescent);
    const lines = boxes.map(({ left, right, top, bottom }) => ({
      left,
      right,
      top: top + scale * (font.fontBoundingBoxAscent - font.actualBoundingBoxAscent),
      bottom: bottom - scale * (font.fontBoundingBoxDescent - font.actualBoundingBoxDescent),
    }));
    const isScaled = scale < 0.94 || node.parentElement instanceof SVGElement;
    return { lines, size: Number.parseFloat(fontSize) * (isScaled ? scale : 1) };
  }

  /** Returns the part of the line that is drawn. */
  function checkCut(node, line) {
    let [drawn, reach] = [line, line];
    const holders = holdersOf(node.parentElement);
    for (const holder of holders) {
      const { overflowX, overflowY, textOverflow, fontSize, display } = styleOf(holder);
      if (display === "inline" || (overflowX === "visible" && overflowY === "visible")) continue;
      const box = boxOf(holder);
      const isShortenedName =
        textOverflow === "ellipsis" &&
        names.includes(node.data.trim()) &&
        box.width >= SHORTEST_NAME_EMS * Number.parseFloat(fontSize);
      const isAStrip = /auto|scroll/.test(overflowX) && !scrolls(holder) && holder !== surface;
      const cutsX = overflowX !== "visible" && !isShortenedName && !isAStrip;
      const top = box.top - holder.scrollTop;
      const rows = scrolls(holder) ? { top, bottom: top + holder.scrollHeight + 4 } : box;
      if ((cutsX && exceedsX(reach, box)) || (overflowY !== "visible" && exceedsY(reach, rows)))
        faults.add(`cut: ${quoted(node)}`);
      drawn = shared(drawn, box);
      reach = hasArea(drawn) ? drawn : box;
    }
    const mayScroll =
      styleOf(holders.at(-1) ?? root).position !== "fixed" && surface === document.body;
    const page = mayScroll ? { top: -scrollY, bottom: root.scrollHeight - scrollY } : screen;
    if (exceedsX(reach, screen) || exceedsY(reach, page)) faults.add(`cut: ${quoted(node)}`);
    return drawn;
  }

  function checkSpill(node, line) {
    const ground = holdersOf(node.parentElement).find(
      (holder) => hasGround(holder) || /absolute|fixed/.test(styleOf(holder).position),
    );
    if (!ground || !hasGround(ground)) return;
    if (exceedsX(line, boxOf(ground)) || exceedsY(line, boxOf(ground)))
      faults.add(`spills: ${quoted(node)}`);
  }

  function checkSplit(node, lines, size) {
    // Unless told to break anywhere, a browser splits only what fills a line with no space in it.
    const { wordBreak, hyphens } = styleOf(node.parentElement);
    const breaksFreely = wordBreak === "break-all" || hyphens === "auto";
    const narrowest = Math.min(...lines.slice(0, -1).map(({ left, right }) => right - left));
    const suspects = node.data.replace(/[^ \n]+/g, (run) =>
      breaksFreely || run.length * size * 1.1 >= narrowest ? run : " ".repeat(run.length),
    );
    for (const { 0: word, index } of suspects.matchAll(/[\p{L}\p{N}\p{M}\u200c]{2,}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [first, ...rest] = [...range.getClientRects()].filter(hasArea);
      if (word.length <= LONGEST_WORD && rest.some(({ top }) => top > first.top + first.height / 3))
        faults.add(`split: "${word}" in ${label(node.parentElement)}`);
    }
  }

  function checkCovered(node, { left, right, top, bottom }) {
    const own = node.parentElement;
    for (const x of [left + 3, (left + right) / 2, right - 3]) {
      const stack = document.elementsFromPoint(x, (top + bottom) / 2);
      const above = stack.slice(
        0,
        Math.max(
          0,
          stack.findIndex((part) => part.contains(own)),
        ),
      );
      const cover = above.find(
        (part) =>
          (hasGround(part) || part.matches("img, svg *")) &&
          isShown(part) &&
          !own.contains(part) &&
          !slidesUnder(own, part),
      );
      if (cover) faults.add(`overlapped: ${quoted(node)} by ${label(cover)}`);
    }
  }

  function checkCollisions(lines) {
    lines.sort((a, b) => a.box.top - b.box.top);
    for (const [place, { node, box }] of lines.entries()) {
      for (let next = place + 1; lines[next]?.box.top < box.bottom; next++) {
        const other = lines[next].node;
        if (other === node || !hasArea(shared(box, lines[next].box))) continue;
        const [one, two] = [node.parentElement, other.parentElement];
        if (!slidesUnder(one, two) && !slidesUnder(two, one))
          faults.add(`overlapped: ${quoted(node)} and ${quoted(other)}`);
      }
    }
  }

  function checkText() {
    const drawnLines = [];
    const nodes = document.createTreeWalker(surface, NodeFilter.SHOW_TEXT);
    while (nodes.nextNode()) {
      const node = nodes.currentNode;
      const element = node.parentElement;
      if (!node.data.trim() || element.closest("[inert]") || !isShown(element)) continue;
      const isForScreenReaders = holdersOf(element).some(
        (holder) => styleOf(holder).clipPath === "inset(50%)",
      );
      const { lines, size } = inkOf(node);
      if (isForScreenReaders || !lines.length) continue;
      if (size < SMALLEST_TEXT - 0.05)
        faults.add(`tiny: ${size.toFixed(1)} px in ${label(element)}`);
      // Cards lie on one another by design. test_layout.py checks what shows of them.
      if (element.closest(".card")) continue;
      if (lines.length > 1) checkSplit(node, lines, size);
      for (const line of lines) {
        const box = checkCut(node, line);
        if (!hasArea(box)) continue;
        checkSpill(node, box);
        if (hasArea(shared(box, screen))) checkCovered(node, box);
        drawnLines.push({ node, box });
      }
    }
    checkCollisions(drawnLines);
  }

  function isInSight(selector) {
    const parts = [...surface.querySelectorAll(selector)].filter(
      (part) => isShown(part) && !part.closest("[inert]"),
    );
    const isReached = (part) => {
      const box = boxOf(part);
      const isCard = part.matches("[data-card]");
      const hits = [0.2, 0.5, 0.8].map((share) => {
        const [x, y] = isCard ? [share, 0.3] : [0.5, share];
        return part.contains(
          document.elementFromPoint(box.x + x * box.width, box.y + y * box.height),
        );
      });
      // A card in the hand may lie under its neighbour, and run off the bottom edge.
      return isCard
        ? hits.includes(true)
        : !hits.includes(false) && !exceedsX(box, screen) && !exceedsY(box, screen);
    };
    return parts.length > 0 && parts.every(isReached);
  }

  /** What lets taps through still hides the text under it. Switching restyles the whole page, so
   * it stays on from size to size. */
  function makeSolid(isSolid) {
    if (isSolid === document.adoptedStyleSheets.includes(solid)) return;
    solid.replaceSync("* { pointer-events: auto !important }");
    document.adoptedStyleSheets = isSolid ? [solid] : [];
  }

  if (isFirst) measured.clear();
  for (const selector of main.filter((wanted) => !isInSight(wanted))) {
    makeSolid(false);
    if (!isInSight(selector)) faults.add(`out of sight: ${selector}`);
  }
  if (root.scrollWidth > width + 1) faults.add("scrolls: sideways");
  if (document.querySelector("[data-next]") && root.scrollHeight > height + 1)
    faults.add("scrolls: the table");
  makeSolid(true);
  checkText();
  if (isLast) makeSolid(false);
  return [...faults];
}
