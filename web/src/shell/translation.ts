/**
 * Keeps a translated page current. A browser's translator swaps our text nodes for its own, and Preact would go on
 * writing to the ones that were taken out. So ours are put back while the page is drawn, and a translation returns
 * only to words that have not changed. The translator then sees to the rest.
 */

import { options } from "preact";

/** The children that we gave each element which a translator has since rearranged. */
const originals = new Map<Node, Node[]>();

const isTranslators = ({ addedNodes, removedNodes }: MutationRecord) =>
  [...addedNodes, ...removedNodes].some((node) => node.nodeType === Node.TEXT_NODE || node.nodeName === "FONT");

function note(records: MutationRecord[]): void {
  for (const parent of new Set(records.filter(isTranslators).map(({ target }) => target))) {
    if (originals.has(parent) || parent.nodeName === "FONT") continue;
    let children: Node[] = [...parent.childNodes];
    for (const { target, addedNodes, removedNodes, previousSibling } of records.toReversed()) {
      if (target !== parent) continue;
      children = children.filter((child) => ![...addedNodes].includes(child));
      children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
    }
    originals.set(parent, children);
  }
}

/** Moves as little as it can, since an element that is moved loses the focus. */
function arrange(parent: Node, children: Node[]): void {
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => {
    if (parent.childNodes[place] !== child) parent.insertBefore(child, parent.childNodes[place] ?? null);
  });
}

const contents = (parent: Node) => [...parent.childNodes].flatMap((child) => [child, child.nodeValue]);

function drawUntranslated(draw: () => void): void {
  const lifted = [...originals].map(([parent, ours]) => ({ parent, ours, theirs: [...parent.childNodes] }));
  for (const { parent, ours } of lifted) arrange(parent, ours);
  const before = lifted.map(({ parent }) => contents(parent));
  draw();
  lifted.forEach(({ parent, theirs }, place) => {
    const [was, now] = [before[place] ?? [], contents(parent)];
    const isSame = parent.isConnected && was.length === now.length && was.every((part, at) => part === now[at]);
    if (isSame) arrange(parent, theirs);
    else originals.delete(parent);
  });
}

/** Call it once the page has first been drawn. */
export function survivePageTranslation(root: Element): void {
  const observer = new MutationObserver(note);
  const watch = () => observer.observe(root, { childList: true, subtree: true });
  options.debounceRendering = (draw) =>
    queueMicrotask(() => {
      note(observer.takeRecords());
      observer.disconnect();
      try {
        drawUntranslated(draw);
      } finally {
        watch();
      }
    });
  watch();
}
