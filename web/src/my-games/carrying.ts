import { lookUp } from "../api/tables";
import { saveFile } from "../shell/files";
import { holdings, mainToken, takeIn } from "../shell/holdings";
import { asFile, type Bundle } from "./bundles";
import { addResults, results } from "./results";

export function saveMyGames(): void {
  saveFile("odyssey-my-games.json", asFile({ games: holdings.value, results: results.value }, location.origin));
}

export const counted = (games: number) => `${games} ${games === 1 ? "game" : "games"}`;

/** Adds the games that open on this server, and says how that went. */
export async function bringIn({ games, results: theirs }: Bundle): Promise<string> {
  const found = await lookUp(games.map((game) => ({ id: game.id, token: mainToken(game) })));
  const open = games.filter((_, at) => found[at]?.error !== "unauthorized");
  takeIn(open);
  addResults(theirs);
  const shut = games.length - open.length;
  const leftOut = ` ${counted(shut)} did not open: deleted, signed out since, or on another server.`;
  return `Brought in ${counted(open.length)}.${shut ? leftOut : ""}`;
}
