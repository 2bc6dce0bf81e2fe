/** Turns a source into the table that a board plays on. */

import type { Action, Decision, GameEvent, Refusal, Table } from "@kit";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { pause } from "../api/client";
import { useStore } from "../kit/store";
import { banterChoice, chooseBanter } from "./banter";
import type { TableSource } from "./source";

/** Long enough to read what is being decided for you. */
const FORCED_DELAY = 300;
/** How long a step that was taken back may take to leave the table. */
const ECHO = 5000;
/** No action has this name. */
const TAKING_BACK = "";

/** The answer to give for the player, if everyone can see that there is only one. */
export function forcedAction(decision: Decision | null | undefined): Action | undefined {
  const only = decision?.forced ? decision.actions[0] : undefined;
  return only?.warning ? undefined : only;
}

function useFresh(events: GameEvent[], jumps: TableSource["jumps"]): GameEvent[] {
  const newest = events.at(-1)?.n ?? 0;
  const seen = useRef({ newest, jumps });
  return useMemo(() => {
    const before = seen.current;
    seen.current = { newest, jumps };
    return jumps === before.jumps ? events.filter((event) => event.n > before.newest) : [];
  }, [newest, jumps]);
}

export interface Warned {
  action: Action;
  answer(goAhead: boolean): void;
}

export function usePlay(source: TableSource) {
  const { scene, rulebook } = source;
  const latest = useRef(source);
  latest.current = source;
  const sending = useRef<string | null>(null);
  const [busy, setBusy] = useState(false);
  const [holds, setHolds] = useState(0);
  const [notice, notify] = useState<Refusal | null>(null);
  const [warned, setWarned] = useState<Warned | null>(null);
  const [rulesAt, showRules] = useState<string | null>(null);
  const banter = useStore(banterChoice);
  const isShown = (event: GameEvent) => banter.shown || !event.banter;
  const events = useMemo(() => scene.events.filter(isShown), [scene.events, banter.shown]);
  const arrived = useFresh(scene.events, source.jumps);
  const fresh = useMemo(() => arrived.filter(isShown), [arrived]);

  // These read the newest source, so that a board can keep one across an await or in an effect.
  const calls = useMemo(() => {
    const legal = (name: string) => latest.current.scene.decision?.actions.find((action) => action.name === name);
    const why = (name: string) => latest.current.why(name);
    const report = (refusal: Refusal | null) => {
      notify(refusal && { ...refusal });
      return refusal === null;
    };

    async function deliver(name: string, request: () => Promise<Refusal | null>): Promise<boolean> {
      if (sending.current === name) return false;
      if (sending.current !== null) return report({ message: "Your last move is still on its way." });
      sending.current = name;
      setBusy(true);
      notify(null);
      try {
        return report(await request());
      } finally {
        sending.current = null;
        setBusy(false);
        await pause(0); // The new scene is drawn before the caller goes on.
      }
    }

    const send = (name: string) => deliver(name, () => latest.current.act(name));

    const takeBack = () =>
      deliver(TAKING_BACK, async () => {
        const asked = latest.current.scene.decision?.id;
        const refusal = await (latest.current.takeBack?.() ?? { message: "That can no longer be taken back." });
        const until = performance.now() + ECHO;
        while (!refusal && latest.current.scene.decision?.id === asked && performance.now() < until) await pause(20);
        return refusal;
      });

    async function act(name: string): Promise<boolean> {
      const action = legal(name);
      if (!action) return report(await why(name));
      if (action.warning) {
        const asked = latest.current.scene.decision?.id;
        const goAhead = await new Promise<boolean>((answer) => setWarned({ action, answer }));
        setWarned(null);
        if (!goAhead) return false;
        if (latest.current.scene.decision?.id !== asked)
          return report({ message: `“${action.label}” was not played, because the game moved on.` });
      }
      return send(name);
    }

    function hold() {
      let held = true;
      setHolds((count) => count + 1);
      return () => {
        if (held) setHolds((count) => count - 1);
        held = false;
      };
    }

    const say = async (text: string, claims?: object[]) => report((await latest.current.say?.(text, claims)) ?? null);
    const read = async (text: string) => (await latest.current.read?.(text).catch(() => null)) ?? null;
    function openRules(rule = "") {
      notify(null);
      showRules(rule);
    }

    const shared = { legal, why, act, hold, notify: report, showRules: openRules, setBanter: chooseBanter };
    return { send, say, read, takeBack, shared };
  }, []);

  // A refusal from the game's last moments would lie over its ending.
  useLayoutEffect(() => void (scene.result && notify(null)), [!scene.result]);

  const answered = useRef<Decision["id"] | undefined>(undefined);
  const forced = forcedAction(scene.decision)?.name;
  const decisionId = scene.decision?.id;
  useEffect(() => {
    if (forced === undefined || busy || holds > 0 || answered.current === decisionId) return;
    const timer = setTimeout(() => {
      if (latest.current.scene.decision?.id !== decisionId) return;
      answered.current = decisionId;
      void calls.send(forced);
    }, FORCED_DELAY);
    return () => clearTimeout(timer);
  }, [forced, decisionId, busy, holds, calls]);

  const held = holds > 0;
  const canTalk = source.say !== undefined;
  const takeBack = source.takeBack ? calls.takeBack : null;
  const table: Table = useMemo(
    () => ({
      ...scene,
      ...calls.shared,
      events,
      fresh,
      banter,
      rulebook,
      busy,
      held,
      takeBack,
      say: canTalk ? calls.say : null,
      read: canTalk ? calls.read : null,
    }),
    [scene, calls, events, fresh, banter, rulebook, busy, held, takeBack, canTalk],
  );
  return {
    table,
    send: calls.send,
    held,
    notice,
    dismissNotice: () => notify(null),
    warned,
    rulesAt,
    closeRules: () => showRules(null),
  };
}
