/** Making a table, and going to it. */

import { type Api, call } from "../api/client";
import { enter } from "../shell/holdings";
import { preferences } from "../shell/storage";
import { myName } from "./forms";

export const DEFAULT_SETTINGS: Api["TableSettings"] = { clock: null, aids: true, hints: false, undo: true };

const create = <Answer>(path: string, body: unknown) =>
  call<Answer>("POST", path, { token: preferences.value.key.trim(), body });

/** The game as an uploaded edition makes it. Throws with the edition's mistakes. */
export const checkEdition = (game: string, trial: Api["EditionTrial"]) => create<Api["About"]>(`/games/${game}`, trial);

export async function startGame(setup: Api["QuickStart"]): Promise<void> {
  const made = await create<Api["Started"]>("/quick-start", { ...setup, name: myName() });
  enter({
    id: made.id,
    seats: made.tokens.filter((token) => token !== null),
    host: made.host_token,
    watch: made.watch_token,
    invites: Object.fromEntries(made.invites.flatMap((invite, seat) => (invite ? [[seat, invite]] : []))),
  });
}

export async function openLobby(setup: Api["NewLobby"]): Promise<void> {
  const made = await create<Api["LobbyOpened"]>("/lobbies", setup);
  enter({ id: made.id, seats: [], host: made.host_token, watch: made.watch_token, invite: made.invite });
}
