import { type Api, call } from "./client";

/** The most that the server looks up at once. */
const BATCH = 200;

/** How each of these tables stands, in the order asked. */
export async function lookUp(tables: Api["Held"][]): Promise<Api["Found"][]> {
  const found: Api["Found"][] = [];
  for (let from = 0; from < tables.length; from += BATCH) {
    const body = { tables: tables.slice(from, from + BATCH) };
    found.push(...(await call<Api["Summaries"]>("POST", "/my-tables", { body })).tables);
  }
  return found;
}
