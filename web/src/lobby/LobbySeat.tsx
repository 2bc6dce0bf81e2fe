import type { Options } from "@kit";
import type { Api } from "../api/client";
import type { useTask } from "../api/fetched";
import { coverOf } from "../games";
import { Presence } from "../live/Players";
import { linkOfSeat, occupant, type Sitting } from "../live/sitting";
import { join } from "../live/trades";
import { BotOptions } from "../setup/BotOptions";
import { myName } from "../setup/forms";
import { optionFields } from "../setup/OptionsForm";
import { enter } from "../shell/holdings";

interface LobbySeatProps {
  sitting: Sitting;
  seat: number;
  game: Api["GameEntry"];
  components: unknown;
  catalogue: Api["Catalogue"];
  task: ReturnType<typeof useTask>;
}

/** No bot's name has a space in it. */
const ME_TOO = "me too";

/** The first open seat, unless one is named. */
export const takeSeat = ({ holding, link }: Sitting, seat?: number) =>
  join(holding, link.token, { name: myName(), seat });

export function LobbySeat({ sitting, seat, game, components, catalogue, task: { run, busy } }: LobbySeatProps) {
  const { table, holding, link, asHost } = sitting;
  const info = table.seats[seat];
  const mine = linkOfSeat(sitting, seat);
  const SeatSetup = coverOf(game.id)?.SeatSetup;
  if (!info) return null;

  const sit = () => takeSeat(sitting, seat);

  async function leave() {
    await mine?.call("POST", "/lobby/leave");
    enter(holding, { seats: holding.seats.filter((token) => token !== mine?.token) });
  }

  /** The host sets the options whole. Anyone else may change only their own seat's entry in one. */
  async function pick(options: Options) {
    if (asHost) return void (await asHost("PATCH", "/lobby", { options }));
    for (const [option, field] of optionFields(game)) {
      const first = field["x-first-seat"];
      const value = first === undefined ? undefined : (options[option] as string[] | undefined)?.[seat - first];
      if (value !== undefined) await mine?.call("POST", "/lobby/pick", { option, value });
    }
  }

  const button = (words: string, task: () => unknown, primary = false) => (
    <button type="button" class={`button small${primary ? " primary" : ""}`} disabled={busy} onClick={() => run(task)}>
      {words}
    </button>
  );
  const fill = (bot: string | null) => asHost?.("POST", "/lobby/fill", { seat, bot });
  const seated = table.seat !== null;
  const free = info.open && table.role !== "watcher";

  return (
    <li class="seat-row" data-seat={seat}>
      <div class="player">
        <Presence seat={info} />
        <span>
          <strong>{info.title}</strong>
          <bdi class="dim">{info.open ? "Open" : occupant(info, !!mine)}</bdi>
        </span>
      </div>
      <div class="seat-controls">
        {asHost && info.holder === null && (
          <select
            aria-label={`Who plays ${info.title}`}
            value={info.bot ?? ""}
            onChange={({ currentTarget }) =>
              run(() => (currentTarget.value === ME_TOO ? sit() : fill(currentTarget.value || null)))
            }
          >
            <option value="">Keep open</option>
            {free && seated && <option value={ME_TOO}>Me as well</option>}
            <BotOptions catalogue={catalogue} />
          </select>
        )}
        {free && !seated && button("Sit here", sit, true)}
        {free && seated && button("Move here", () => link.call("POST", "/lobby/move", { seat }))}
        {free && seated && !asHost && button("Take this too", sit)}
        {mine && button("Stand up", leave)}
        {asHost && !mine && info.holder !== null && button("Remove", () => fill(null))}
      </div>
      <fieldset class="seat-setup" disabled={!mine && !asHost}>
        {SeatSetup && (
          <SeatSetup
            components={components}
            seat={seat}
            players={table.seats.length}
            options={table.options}
            setOptions={(options) => run(() => pick(options))}
          />
        )}
      </fieldset>
    </li>
  );
}
