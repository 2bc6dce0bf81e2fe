import type { HalEvent, Looked } from "./table";

const isLook = (event: HalEvent): event is Looked => event.type === "look" || event.type === "reveal";

function disturbs(event: HalEvent, { pile }: Looked): boolean {
  if (event.type === "draw") return (event.seat === 0) === pile.includes("hal");
  return ["order", "shift", "shuffle"].includes(event.type);
}

/** The cards that an ability last showed this viewer, until they could have moved or the next turn is over. */
export function glimpseIn(events: HalEvent[], seat: number | null): Looked | undefined {
  const look = events.filter(isLook).findLast(({ cards, owner }) => cards?.length && owner !== seat);
  if (!look) return undefined;
  const since = events.slice(events.indexOf(look) + 1);
  const isStale = since.filter(({ type }) => type === "turn").length > 1 || since.some((one) => disturbs(one, look));
  return isStale ? undefined : look;
}
