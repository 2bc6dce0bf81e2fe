/** The editor's pages, and the walk through those that hold house values. */

import type { Api } from "../api/client";
import type { Shape } from "./shape";
import { isTable, keyOf, type Path, type Table, valueAt } from "./values";

/** The edition's parts, each of which has a page. */
export function sections(shape: Shape): string[] {
  return Object.keys(shape.schema.properties ?? {}).filter((key) => {
    const inner = shape.inside(key);
    return inner && !inner.isPlain && !inner.schema.deprecated;
  });
}

/** The page on which a value is edited: its card's, or else its part's. */
export function pageOf(shape: Shape, values: Table, path: Path): Path {
  const [section = "", id] = path;
  if (!sections(shape).includes(String(section))) return [];
  const onCard = id !== undefined && shape.inside(section)?.isCollection && isTable(valueAt(values, [section, id]));
  return onCard ? [section, id] : [section];
}

/** Nobody would check a long deck of our guesses card by card, so its list is one stop. */
const MOST_CARD_STOPS = 9;

/** The pages with house values, in order. A list of cards comes after its cards, to add those that are missing. */
export function stops(shape: Shape, values: Table, sources: Api["Source"][]): Path[] {
  const pages = sources.filter(({ source }) => source === "house").map(({ path }) => pageOf(shape, values, path));
  return sections(shape).flatMap((section) => {
    const here = pages.filter((page) => page[0] === section);
    const cards = new Map(here.filter((page) => page.length === 2).map((page) => [keyOf(page), page]));
    return here.length ? [...(cards.size > MOST_CARD_STOPS ? [] : cards.values()), [section]] : [];
  });
}

/** The first stop still to tick, going on from a page and round again. */
export function nextStop(all: Path[], ticked: string[], after?: Path): Path | undefined {
  const place = after ? all.findIndex((stop) => keyOf(stop) === keyOf(after)) : -1;
  const onward = [...all.slice(place + 1), ...all.slice(0, Math.max(place, 0))];
  return onward.find((stop) => !ticked.includes(keyOf(stop)));
}
