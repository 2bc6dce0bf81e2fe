/** What is said beside a value: where it comes from, what it was, and what is wrong with it. */

import { Icon } from "../../kit/Icon";
import { mistakesUnder, useEditing } from "../editing";
import { spaced, titled } from "../shape";
import { keyOf, nearest, type Path, same, startsWith, valueAt } from "../values";

/** Said once, for the largest table on the page whose values all have the same source. */
export function Source({ path, ofPage }: { path: Path; ofPage?: boolean }) {
  const { sources, game } = useEditing();
  function sourceOf(table: Path) {
    const [first, ...others] = sources.filter((source) => startsWith(source.path, table));
    return others.every(({ source, rule }) => source === first?.source && rule === first.rule) ? first : undefined;
  }
  const found = sourceOf(path);
  if (!found || (!ofPage && sourceOf(path.slice(0, -1)))) return null;
  const title = found.source === "house" ? "Our own value: look it up in your box." : "A rule of the published game.";
  return (
    <a
      class={`source ${found.source}`}
      href={`/rules/${game}#${found.rule}`}
      target="_blank"
      rel="noopener"
      title={title}
    >
      {found.source} {found.rule}
    </a>
  );
}

/** For a plain value that is no longer the built-in one. Places in a list shift, so those have none. */
export function Was({ path, label }: { path: Path; label: string }) {
  const { book, values, builtIn } = useEditing();
  const before = valueAt(builtIn, path);
  const inList = path.some((step) => typeof step === "number");
  if (inList || before === undefined || typeof before === "object" || same(before, valueAt(values, path))) return null;
  const words = typeof before === "boolean" ? (before ? "on" : "off") : before;
  return (
    <button
      type="button"
      class="was"
      aria-label={`${label} was ${words}. Put it back`}
      onClick={() => book.put(path, before)}
    >
      <Icon name="undo" /> was <bdi>{words}</bdi>
    </button>
  );
}

export function useMistakesAt(path: Path) {
  const editing = useEditing();
  return mistakesUnder(editing, path).filter((mistake) => nearest(editing.values, mistake.path).length === path.length);
}

export function Mistakes({ path }: { path: Path }) {
  const { current } = useEditing();
  // A mistake about a key that has since been taken out must not flash up at its table.
  const mistakes = useMistakesAt(path).filter((mistake) => current || mistake.path.length === path.length);
  return mistakes.map(({ path: full, cause }) => (
    <p key={cause + keyOf(full)} class="mistake" role="alert">
      {titled([...full.slice(path.length).map(spaced), cause].join(": "))}
    </p>
  ));
}

export function Remove({ path, label }: { path: Path; label: string }) {
  const { book } = useEditing();
  return (
    <button type="button" class="icon-button" aria-label={`Remove ${label}`} onClick={() => book.put(path)}>
      <Icon name="close" />
    </button>
  );
}
