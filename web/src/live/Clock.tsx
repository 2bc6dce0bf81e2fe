import { classes } from "@kit";
import { useEffect, useState } from "preact/hooks";
import { serverTime } from "../api/catalogue";
import type { Api } from "../api/client";

const URGENT = 15;

function timeLeft(seconds: number): string {
  const [days, hours, minutes] = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60].map(Math.floor);
  if (days) return `${days} d ${hours} h`;
  if (hours) return `${hours} h ${minutes} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

export function Countdown({ deadline }: { deadline: number }) {
  const [, tick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => tick({}), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil(deadline - serverTime()));
  return (
    <span class={classes("clock", seconds <= URGENT && "urgent")} role="timer" aria-label={`${timeLeft(seconds)} left`}>
      {timeLeft(seconds)}
    </span>
  );
}

/** This seat's own clock if it is running, and otherwise the first to run out. */
export function Clock({ table }: { table: Api["Table"] }) {
  if (table.paused && table.status === "playing") return <span class="clock paused">Clock paused</span>;
  const running = table.seats.flatMap((seat) => seat.deadline ?? []);
  if (running.length === 0) return null;
  return <Countdown deadline={table.seats[table.seat ?? -1]?.deadline ?? Math.min(...running)} />;
}
