/** One token's line to a table. It reconnects by itself, and keeps trying a move until the server has answered. */

import type { GameEvent, Refusal } from "@kit";
import { type Api, ApiError, backoff, pause, refusalFrom, type TableCall, tableCall } from "../api/client";
import { Store } from "../kit/store";

export interface LinkState {
  table: Api["Table"] | null;
  events: GameEvent[];
  /** Why the table may be out of date. */
  lost: string | null;
  /** Why this token will never work again. */
  ended: string | null;
  /** A move that the server has not yet accepted, and why not. */
  unsent: { label: string; cause: string } | null;
}

/** A socket can die without closing. A live one is never silent this long, since the server sends heartbeats. */
const QUIET = 25_000;
/** How long a stored move may take to come back over the socket. */
const ECHO = 3000;

export class Link {
  readonly state = new Store<LinkState>({ table: null, events: [], lost: null, ended: null, unsent: null });
  readonly call: TableCall;
  private socket: WebSocket | null = null;
  private timer = 0;
  private failures = 0;
  /** Rises with each connection and message, so that a slow answer never overwrites a newer one. */
  private epoch = 0;
  private closed = false;
  private unsaid: Api["Talk"] | null = null;

  constructor(
    readonly id: string,
    readonly token: string,
  ) {
    this.call = tableCall(id, token);
    addEventListener("online", this.check);
    addEventListener("offline", this.check);
    document.addEventListener("visibilitychange", this.check);
    void this.connect();
  }

  close(): void {
    this.closed = true;
    this.hangUp();
    removeEventListener("online", this.check);
    removeEventListener("offline", this.check);
    document.removeEventListener("visibilitychange", this.check);
  }

  /** Sending the same pair again is harmless, so a move whose fate is unknown is simply sent again. */
  async act(name: string): Promise<Refusal | null> {
    const decision = this.state.value.table?.decision;
    if (!decision) return { message: "It is not your turn." };
    const label = decision.actions.find((action) => action.name === name)?.label ?? name;
    for (let failures = 0; ; failures++) {
      try {
        await this.call("POST", "/actions", { decision: decision.id, action: name } satisfies Api["Move"]);
        break;
      } catch (error) {
        if (error instanceof ApiError && error.passing) {
          this.change({ unsent: { label, cause: error.message } });
          await pause(error.retryAfter || backoff(failures));
          continue;
        }
        this.change({ unsent: null });
        void this.check();
        const refusal = refusalFrom(error);
        return { ...refusal, message: `“${label}” was not played. ${refusal.message}` };
      }
    }
    this.change({ unsent: null });
    await this.movedOnFrom(decision.id);
    return null;
  }

  /** Talk goes stale, so it is never sent late. Said again by hand, it keeps its id and cannot be heard twice. */
  async say(text: string, claims?: object[]): Promise<Refusal | null> {
    const talk = this.unsaid?.text === text ? this.unsaid : { text, id: Math.random().toString(36).slice(2) };
    this.unsaid = null;
    try {
      await this.call("POST", "/talk", { ...talk, claims });
      return null;
    } catch (error) {
      this.unsaid = talk;
      const refusal = refusalFrom(error);
      return { ...refusal, message: `That was not said. ${refusal.message}` };
    }
  }

  private async movedOnFrom(decision: number): Promise<void> {
    const movedOn = () => this.closed || this.state.value.table?.decision?.id !== decision;
    while (!movedOn()) {
      await new Promise<void>((resolve) => {
        const finish = () => {
          clearTimeout(timer);
          unsubscribe();
          resolve();
        };
        const timer = setTimeout(finish, ECHO);
        const unsubscribe = this.state.subscribe(() => movedOn() && finish());
      });
      if (!movedOn()) await this.connect();
    }
  }

  private change(change: Partial<LinkState>): void {
    this.state.set({ ...this.state.value, ...change });
  }

  private later(delay: number, run: () => unknown): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(run, delay);
  }

  private hangUp(): void {
    this.epoch++;
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private retry(): void {
    this.hangUp();
    this.later(backoff(this.failures++), () => this.connect());
  }

  /** Asks over HTTP first: that says why a token is refused, and keeps the game going where sockets are blocked. */
  private async connect(): Promise<void> {
    if (this.closed) return;
    this.hangUp();
    const epoch = this.epoch;
    try {
      const table = await this.call<Api["Table"]>("GET", `?after=${this.state.value.events.length}`);
      if (epoch === this.epoch && this.receive(table)) this.listen();
    } catch (error) {
      if (epoch !== this.epoch) return;
      const { message } = refusalFrom(error);
      if (error instanceof ApiError && !error.passing && error.status < 500) {
        this.close();
        this.change({ ended: message });
      } else {
        this.change({ lost: message });
        this.retry();
      }
    }
  }

  private listen(): void {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${this.id}/live`);
    this.socket = socket;
    const hello: Api["Hello"] = { token: this.token, after: this.state.value.events.length, heartbeat: true };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.failures = 0;
      if ("heartbeat" in message) this.later(QUIET, () => this.connect());
      else this.receive(message);
    };
    socket.onclose = () => this.retry();
  }

  private receive(table: Api["Table"]): boolean {
    this.epoch++;
    const known = this.state.value.events;
    const news = (table.events ?? []).filter((event) => event.n > known.length);
    const events = news.length ? [...known, ...news] : known;
    if (events.length !== table.event_count) {
      // The server's history is not the one that we hold: it was restored from a backup.
      this.change({ events: [] });
      this.retry();
      return false;
    }
    this.change({ table, events, lost: null });
    this.later(QUIET, () => this.connect());
    return true;
  }

  /** After sleep or a change of network, finds out at once whether the socket has missed anything. */
  private check = async (): Promise<void> => {
    if (this.closed || document.hidden) return;
    const epoch = this.epoch;
    const latest = this.socket && (await this.call<Api["Table"]>("GET", "").catch(() => null));
    const { table } = this.state.value;
    const current = latest && latest.event_count === table?.event_count && latest.decision?.id === table.decision?.id;
    if (epoch === this.epoch && !current) await this.connect();
  };
}
