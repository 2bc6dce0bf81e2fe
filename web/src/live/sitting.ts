import type { Seat } from "@kit";
import { botName } from "../api/catalogue";
import type { Api, TableCall } from "../api/client";
import { seatLabel } from "../kit/helpers";
import { botLabel } from "../setup/forms";
import type { Holding } from "../shell/holdings";
import type { Link } from "./link";

/** This device at one table: what the lobby's and the table's own controls work from. */
export interface Sitting {
  holding: Holding;
  /** The link whose view is on screen, and its table. */
  link: Link;
  table: Api["Table"];
  /** A link for every seat on this device. */
  links: Link[];
  /** Requests with the host's token, if this device has it. */
  asHost: TableCall | null;
}

export const seatOf = (seat: Api["Seat"]): Seat => ({
  role: seat.title,
  name: seat.name,
  bot: seat.bot && botName(seat.bot),
});

export function seatName(table: Pick<Api["Table"], "seats">, seat: number | null | undefined): string {
  const found = table.seats[seat ?? -1];
  return seatLabel(found && seatOf(found));
}

export function linkOfSeat({ links }: Sitting, seat: number): Link | undefined {
  return links.find((link) => link.state.value.table?.seat === seat);
}

/** Every seat of the viewer's person, whether or not this device has its key. */
export function ownSeats({ seat, seats }: Pick<Api["Table"], "seat" | "seats">): number[] {
  const holder = seats[seat ?? -1]?.holder ?? undefined;
  return seats.flatMap((other, at) => (other.holder === holder ? [at] : []));
}

/** Whether the device is passed between seats. */
export const isShared = ({ table }: Sitting) => ownSeats(table).length > 1;

/** Seats that share a device all carry its owner's name, which says nothing of who should be holding it. */
export function nameOnDevice(sitting: Sitting, seat: number | null | undefined): string {
  return (isShared(sitting) && sitting.table.seats[seat ?? -1]?.title) || seatName(sitting.table, seat);
}

/** Who is in a seat, and whether they are here. */
export function occupant(seat: Api["Seat"], mine: boolean): string {
  if (seat.open) return seat.bot ? "Invited · a bot is standing in" : "Invited";
  if (seat.holder === null) return botLabel(seat.bot ?? "");
  const who = mine ? (seat.name ? `${seat.name} (you)` : "You") : (seat.name ?? "A player");
  if (seat.resigned) return `${who} · resigned`;
  if (seat.bot) return `${who} · a bot is standing in`;
  return mine ? who : `${who} · ${seat.present ? "here" : "away"}`;
}
