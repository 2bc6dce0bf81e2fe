import { Store } from "../kit/store";

const here = () => ({ path: location.pathname, hash: location.hash.slice(1) });

export const route = new Store(here());

export function go(address: string, replace = false): void {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  route.set(here());
  if (!replace) scrollTo(0, 0);
}

export const tableAddress = (id: string, token: string) => `/t/${id}#${token}`;

/** Makes links between pages, and the back button, work without reloading. */
export function startRouter(): void {
  addEventListener("popstate", () => route.set(here()));
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a[href^='/']");
    const plain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link || !plain || link.hasAttribute("target") || link.hasAttribute("download")) return;
    event.preventDefault();
    go(link.getAttribute("href") ?? "/");
  });
}
