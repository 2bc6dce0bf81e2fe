import { useTask } from "../api/fetched";
import { PaceField } from "../setup/forms";
import { Problem } from "../shell/Page";
import type { Sitting } from "./sitting";

/** Any player, or the host, may change how quickly the bots play. */
export function Pace({ sitting: { table, link, asHost } }: { sitting: Sitting }) {
  const { run, problem } = useTask();
  const call = table.seat === null ? asHost : link.call;
  if (!call || table.status !== "playing" || !table.seats.some((seat) => seat.bot)) return null;
  return (
    <>
      <PaceField pace={table.settings.pace} onChange={(pace) => run(() => call("PUT", "/pace", { pace }))} />
      <Problem text={problem} />
    </>
  );
}
