/** The list of lessons, and the way out of them into a real game. */

import { classes } from "@kit";
import { catalogue } from "../../api/catalogue";
import { type Api, call } from "../../api/client";
import { useFetched } from "../../api/fetched";
import { coverOf } from "../../games";
import { quickStart } from "../../setup/start";
import { go } from "../../shell/router";
import { preferences } from "../../shell/storage";

export const useCourses = () => useFetched(() => call<Api["Courses"]>("GET", "/lessons"), []);

export const lessonAddress = (game: string, lesson: string) => `/learn/${game}/${lesson}`;

interface RealGameProps {
  game: string;
  /** The seat to play, where the game offers a choice. */
  seat?: number;
  primary?: boolean;
  run(task: () => unknown): void;
  busy: boolean;
}

/** Starts a game at the suggested level, with the aids and hints on. */
export function RealGame({ game, seat, primary, run, busy }: RealGameProps) {
  async function start() {
    const offer = await catalogue();
    const entry = offer.games.find((one) => one.id === game);
    // The set-up page is where a server's key is asked for.
    if (!entry || (offer.key_needed && !preferences.value.key)) return go(`/new/${game}`);
    const starts = coverOf(game)?.quickStarts ?? [];
    return quickStart(offer, entry, starts.find((one) => one.seat === seat) ?? starts[0] ?? { seat: 0 });
  }

  return (
    <button type="button" class={classes("button", primary && "primary")} disabled={busy} onClick={() => run(start)}>
      Play a real game
    </button>
  );
}
