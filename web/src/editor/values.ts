/** An edition's values, which are never changed in place, and the way to one of them. */

export type Value = boolean | number | string | Value[] | Table;
export type Table = { [key: string]: Value };
export type Path = (string | number)[];

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const keyOf = (path: Path) => path.join(".");
export const startsWith = (path: Path, start: Path) => start.every((step, at) => String(path[at]) === String(step));

function step(holder: Value | undefined, key: string | number): Value | undefined {
  return typeof holder === "object" && Object.hasOwn(holder, key) ? (holder as Table)[key] : undefined;
}

export const valueAt = (values: Value | undefined, path: Path) => path.reduce(step, values);

/** A copy with one value set or, given undefined, taken out. */
export function changed<Holder extends Value | undefined>(holder: Holder, path: Path, value?: Value): Holder {
  const [key, ...rest] = path;
  if (key === undefined) return value as Holder;
  const inner = changed(step(holder, key), rest, value);
  if (Array.isArray(holder)) return holder.toSpliced(Number(key), 1, ...(inner === undefined ? [] : [inner])) as Holder;
  const table: Table = isTable(holder) ? holder : {};
  if (inner !== undefined) return { ...table, [key]: inner } as Holder;
  return Object.fromEntries(Object.entries(table).filter(([other]) => other !== String(key))) as Holder;
}

export function same(one: Value | undefined, other: Value | undefined): boolean {
  if (typeof one !== "object" || typeof other !== "object") return one === other;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((key) => same(step(one, key), step(other, key)));
}

/** As much of a path as leads to something. A mistake about a missing key is shown at the table that lacks it. */
export function nearest(values: Value, path: Path): Path {
  return path.length && valueAt(values, path) === undefined ? nearest(values, path.slice(0, -1)) : path;
}

/** An id for a name, which no key of the table has yet. */
export function freeId(name: string, table: Table): string {
  const plain = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, "");
  const stem =
    plain
      .replace(/[^a-z0-9]+/g, "-")
      .slice(0, 36)
      .replace(/^-|-$/g, "") || "new";
  let id = stem;
  for (let count = 2; Object.hasOwn(table, id); count++) id = `${stem}-${count}`;
  return id;
}
