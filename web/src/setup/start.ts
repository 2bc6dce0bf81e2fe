/** Making a table, and going to it. */

import type { GameCover } from "@kit";
import { type Api, call } from "../api/client";
import { forgetChosenLevel } from "../levels/choice";
import { botsAt, type Level, suggest } from "../levels/levels";
import { results } from "../my-games/results";
import { enter } from "../shell/holdings";
import { preferences } from "../shell/storage";
import { myName } from "./forms";
import { defaultOptions } from "./OptionsForm";

export const DEFAULT_SETTINGS: Api["TableSettings"] = { clock: null, aids: true, hints: false, undo: true };

const create = <Answer>(path: string, body: unknown) =>
  call<Answer>("POST", path, { token: preferences.value.key.trim(), body });

/** The game as an uploaded edition makes it. Throws with the edition's mistakes. */
export const checkEdition = (game: string, trial: Api["EditionTrial"]) => create<Api["About"]>(`/games/${game}`, trial);

export async function startGame(setup: Api["QuickStart"]): Promise<void> {
  const made = await create<Api["Started"]>("/quick-start", { ...setup, name: myName() });
  forgetChosenLevel(setup.game);
  enter({
    id: made.id,
    seats: made.tokens.filter((token) => token !== null),
    host: made.host_token,
    watch: made.watch_token,
    invites: Object.fromEntries(made.invites.flatMap((invite, seat) => (invite ? [[seat, invite]] : []))),
  });
}

export type QuickStart = GameCover["quickStarts"][number];

export const suggestedLevel = (catalogue: Api["Catalogue"], game: string, seat: number, players: number) =>
  suggest(catalogue, game, seat, players, Object.values(results.value)).level;

/** One person against bots, at the suggested level unless another is given. */
export function quickStart(
  catalogue: Api["Catalogue"],
  game: Api["GameEntry"],
  start: Omit<QuickStart, "label">,
  level?: Level,
) {
  const { seat, players = game.default_players, options } = start;
  const people = Array.from({ length: players }, (_, other) => other === seat);
  const bots = botsAt(catalogue, game.id, level ?? suggestedLevel(catalogue, game.id, seat, players), people);
  return startGame({
    game: game.id,
    seats: bots.map((bot) => `bot:${bot}`).with(seat, "me"),
    options: { ...defaultOptions(game, players), ...options },
    // With only bots to play against, nobody can mind a hint.
    settings: { ...DEFAULT_SETTINGS, hints: true },
  });
}

export async function openLobby(setup: Api["NewLobby"]): Promise<void> {
  const made = await create<Api["LobbyOpened"]>("/lobbies", setup);
  enter({ id: made.id, seats: [], host: made.host_token, watch: made.watch_token, invite: made.invite });
}
