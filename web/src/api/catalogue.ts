/** What this server offers, asked once a page. */

import { type Api, call } from "./client";
import { useFetched } from "./fetched";

let asked: Promise<Api["Catalogue"]> | undefined;
let clockAhead = 0;

export function catalogue(): Promise<Api["Catalogue"]> {
  asked ??= call<Api["Catalogue"]>("GET", "/catalogue").then(
    (answer) => {
      clockAhead = answer.now - Date.now() / 1000;
      return answer;
    },
    (error) => {
      asked = undefined;
      throw error;
    },
  );
  return asked;
}

export const useCatalogue = () => useFetched(catalogue, []);

/** The server's clock, in seconds, which deadlines are set by. */
export const serverTime = () => Date.now() / 1000 + clockAhead;
