/** Warnings that this device lacks a key, or is about to lose them all. */

import { useEffect } from "preact/hooks";
import { useTask } from "../api/fetched";
import { useStore } from "../kit/store";
import { saveMyGames } from "../my-games/carrying";
import { Banner, Remark } from "../shell/Banner";
import { keysAreKept } from "../shell/holdings";
import { Problem } from "../shell/Page";
import type { Sitting } from "./sitting";
import { signedOutAt, signOthersOut } from "./trades";

const MOMENT = 8000;

/** Any one of a person's seats can fetch all their keys, at the price of signing their other devices out. */
export function BringKeysHere({ sitting: { holding, link }, label }: { sitting: Sitting; label: string }) {
  const { run, busy, problem } = useTask();
  return (
    <>
      <button
        type="button"
        class="button small"
        disabled={busy}
        onClick={() => run(() => signOthersOut(holding, link.token))}
      >
        {label}
      </button>
      <Problem text={problem} />
    </>
  );
}

export function KeyBanners({ sitting }: { sitting: Sitting }) {
  const { table, holding } = sitting;
  const signedOut = useStore(signedOutAt) === table.id;
  useEffect(() => {
    if (!signedOut) return;
    const timer = setTimeout(() => signedOutAt.set(null), MOMENT);
    return () => clearTimeout(timer);
  }, [signedOut]);
  return (
    <>
      {signedOut && <Banner kind="signed-out" text="This device has new keys, and your others are signed out." />}
      {!keysAreKept() && table.status !== "finished" && (table.seat !== null || holding.host) && (
        <Remark kind="storage" text="This browser keeps no site data, so it will forget your keys to this game.">
          <button type="button" class="button small primary" onClick={saveMyGames}>
            Save them to a file
          </button>
        </Remark>
      )}
      {table.status === "lobby" && table.mine?.is_host && !holding.host && (
        <Banner kind="host" text="You are the host, but this device lacks the host's key.">
          <BringKeysHere sitting={sitting} label="Host here, and sign my other devices out" />
        </Banner>
      )}
    </>
  );
}
