/** Noticing that the server has been upgraded under an open page. */

import { Store } from "../kit/store";

/** The server now has other pages than this one. */
export const outdated = new Store(false);

/** Each build names its first script after a hash of all the others, so the front page says which build is served. */
export async function checkForUpgrade(): Promise<boolean> {
  const ours = document.querySelector("script[type=module]")?.getAttribute("src");
  const front = await fetch("/", { cache: "no-cache" })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (ours && front.includes('type="module"')) outdated.set(!front.includes(ours));
  return outdated.value;
}

/** Fetches a part of the client that is loaded late. An upgrade removes the old parts, and a reload finds the new. */
export async function loadPart<Part>(load: () => Promise<Part>): Promise<Part> {
  try {
    return await load();
  } catch {
    if (!(await checkForUpgrade())) throw new Error("Part of this page could not be fetched. Reload to try again.");
    location.reload();
    return new Promise(() => {});
  }
}
