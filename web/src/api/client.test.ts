import { afterEach, expect, test, vi } from "vitest";
import { type ApiError, backoff, call } from "./client";
import { loadPart, outdated } from "./upgrade";

const serve = (answer: (path: string) => Response) => {
  const fetch = vi.fn(async (path: string, _?: RequestInit) => answer(path));
  vi.stubGlobal("fetch", fetch);
  return fetch;
};

function openPage(script: string) {
  const reload = vi.fn();
  vi.stubGlobal("document", { querySelector: () => ({ getAttribute: () => script }) });
  vi.stubGlobal("location", { reload });
  return reload;
}

const front = (script: string) => new Response(`<script type="module" src="${script}"></script>`);
const failure = (request: Promise<unknown>) => request.catch((error) => error) as Promise<ApiError>;

afterEach(() => {
  vi.unstubAllGlobals();
  outdated.set(false);
});

test("a token travels in a header, never in the address", async () => {
  const fetch = serve(() => Response.json({ ok: true }));
  await call("GET", "/tables/a", { token: "secret" });
  expect(fetch.mock.calls).toMatchObject([["/api/tables/a", { headers: { Authorization: "Bearer secret" } }]]);
});

test("a refusal keeps its message and rule, and is not tried again", async () => {
  serve(() => Response.json({ message: "Too far.", rule: "6.2" }, { status: 422 }));
  expect(await failure(call("POST", "/x"))).toMatchObject({ message: "Too far.", rule: "6.2", passing: false });
});

test("a busy server is tried again when it says", async () => {
  serve(() => new Response("", { status: 429, headers: { "Retry-After": "2" } }));
  expect(await failure(call("POST", "/x"))).toMatchObject({ passing: true, retryAfter: 2000 });
});

test("waits between tries grow, to three seconds at most", () => {
  expect(backoff(0)).toBeLessThan(backoff(2));
  expect(backoff(40)).toBeLessThanOrEqual(3000);
});

test("a server that comes back with other pages is noticed", async () => {
  openPage("/assets/old.js");
  serve(() => new Response("", { status: 502 }));
  await failure(call("GET", "/x"));
  serve((path) => (path === "/" ? front("/assets/new.js") : Response.json({})));
  await call("GET", "/x");
  await vi.waitFor(() => expect(outdated.value).toBe(true));
});

test("a part that is missing reloads the page only if there has been an upgrade", async () => {
  const reload = openPage("/assets/old.js");
  const missing = () => Promise.reject(new TypeError("Failed to fetch"));
  serve(() => front("/assets/old.js"));
  await expect(loadPart(missing)).rejects.toThrow("could not be fetched");
  expect(reload).not.toHaveBeenCalled();
  serve(() => front("/assets/new.js"));
  void loadPart(missing);
  await vi.waitFor(() => expect(reload).toHaveBeenCalledOnce());
});
