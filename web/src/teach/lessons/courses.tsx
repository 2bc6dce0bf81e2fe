/** The list of lessons, and the way out of them into a real game. */

import { classes } from "@kit";
import { catalogue } from "../../api/catalogue";
import { type Api, call } from "../../api/client";
import { useFetched } from "../../api/fetched";
import { coverOf } from "../../games";
import { defaultOptions } from "../../setup/OptionsForm";
import { DEFAULT_SETTINGS, startGame } from "../../setup/start";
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

/** Starts a game against gentle bots, with the aids and hints on. */
export function RealGame({ game, seat, primary, run, busy }: RealGameProps) {
  async function start() {
    const { games, key_needed } = await catalogue();
    const entry = games.find((one) => one.id === game);
    // The set-up page is where a server's key is asked for.
    if (!entry || (key_needed && !preferences.value.key)) return go(`/new/${game}`);
    const starts = coverOf(game)?.quickStarts ?? [];
    const chosen = starts.find((one) => one.seat === seat) ?? starts[0];
    const players = chosen?.players ?? entry.default_players;
    return startGame({
      game,
      seats: Array.from({ length: players }, (_, other) => (other === (chosen?.seat ?? 0) ? "me" : "bot:easy")),
      options: { ...defaultOptions(entry, players), ...chosen?.options },
      settings: { ...DEFAULT_SETTINGS, hints: true },
    });
  }

  return (
    <button type="button" class={classes("button", primary && "primary")} disabled={busy} onClick={() => run(start)}>
      Play a real game
    </button>
  );
}
