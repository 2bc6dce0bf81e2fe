import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Link } from "./link";

/** An open link for each token. Any change to any of them redraws the caller. */
export function useLinks(id: string, tokens: string[]): Link[] {
  const open = useRef(new Map<string, Link>()).current;
  const [, redraw] = useState({});
  const links = tokens.map((token) => {
    const link = open.get(token) ?? new Link(id, token);
    open.set(token, link);
    return link;
  });

  useLayoutEffect(() => {
    for (const [token, link] of open) {
      if (tokens.includes(token)) continue;
      link.close();
      open.delete(token);
    }
    const subscriptions = links.map((link) => link.state.subscribe(() => redraw({})));
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
    };
  }, [tokens.join()]);

  useLayoutEffect(() => {
    const warn = (event: Event) => [...open.values()].some((link) => link.state.value.unsent) && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => {
      removeEventListener("beforeunload", warn);
      for (const link of open.values()) link.close();
    };
  }, [open]);

  return links;
}
