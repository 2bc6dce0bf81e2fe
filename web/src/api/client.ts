/** Requests to the server, and the one error that they throw. */

import type { Refusal } from "@kit";
import type { components } from "./schema";
import { checkForUpgrade } from "./upgrade";

export type Api = components["schemas"];

const TIMEOUT = 15_000;
const WORTH_RETRYING = [0, 429, 502, 503, 504];

export class ApiError extends Error {
  constructor(
    /** 0 when the server could not be reached. */
    readonly status: number,
    message: string,
    readonly rule: string | null = null,
    readonly retryAfter = 0,
  ) {
    super(message);
  }

  get passing(): boolean {
    return WORTH_RETRYING.includes(this.status);
  }
}

export function refusalFrom(error: unknown): Refusal {
  if (error instanceof ApiError) return { message: error.message, rule: error.rule };
  return { message: error instanceof Error ? error.message : String(error) };
}

interface Sending {
  token?: string;
  body?: unknown;
  /** In milliseconds, for work that is known to be slow. */
  timeout?: number;
  /** Finish sending even if the page closes. */
  keepalive?: boolean;
}

/** A server that comes back may have been upgraded meanwhile. */
let wasAway = false;

export async function call<Answer = unknown>(method: string, path: string, sending: Sending = {}): Promise<Answer> {
  const { token, body, keepalive, timeout = TIMEOUT } = sending;
  const headers: Record<string, string> = {};
  if (token && /[^ -~]/.test(token)) throw new ApiError(401, "That key or link has characters that none can have.");
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body !== undefined) headers["Content-Type"] = "application/json";
  let response: Response;
  let answer: unknown;
  try {
    const signal = AbortSignal.timeout(timeout);
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    response = await fetch(`/api${path}`, { method, headers, body: sent, signal, keepalive, cache: "no-store" });
    answer = response.ok ? await response.json() : await response.json().catch(() => null);
  } catch {
    wasAway = true;
    throw new ApiError(0, "The server cannot be reached.");
  }
  if (wasAway && response.ok) void checkForUpgrade();
  wasAway = response.status >= 500 || (wasAway && !response.ok);
  if (response.ok) return answer as Answer;
  const error = answer as Api["Error"] | null;
  const message = error?.message ?? `The server answered with error ${response.status}.`;
  throw new ApiError(response.status, message, error?.rule, Number(response.headers.get("Retry-After")) * 1000 || 0);
}

/** Requests about one table, made with one token. */
export function tableCall(id: string, token: string) {
  return <Answer = unknown>(method: string, path: string, body?: unknown, timeout?: number) =>
    call<Answer>(method, `/tables/${encodeURIComponent(id)}${path}`, { token, body, timeout });
}

export type TableCall = ReturnType<typeof tableCall>;

export const pause = (milliseconds: number) => new Promise<void>((resolve) => setTimeout(resolve, milliseconds));

/** How long to wait before another try: soon at first, and spread out so that pages do not all return at once. */
export const backoff = (failures: number) => Math.min(3000, 200 * 2 ** failures) * (0.7 + Math.random() * 0.3);
