import type { Refusal } from "@kit";
import { useEffect, useState } from "preact/hooks";
import { ApiError, backoff, refusalFrom } from "./client";

/** Load something, again whenever `keys` change, and keep trying while the server is away. */
export function useFetched<Value>(load: () => Promise<Value>, keys: unknown[]): { value?: Value; error?: Refusal } {
  const [state, setState] = useState<{ value?: Value; error?: Refusal }>({});
  useEffect(() => {
    let wanted = true;
    const attempt = (failures: number) =>
      load().then(
        (value) => wanted && setState({ value }),
        (error) => {
          if (!wanted) return;
          setState((before) => ({ ...before, error: refusalFrom(error) }));
          if (error instanceof ApiError && error.passing)
            setTimeout(() => wanted && attempt(failures + 1), error.retryAfter || backoff(failures));
        },
      );
    attempt(0);
    return () => {
      wanted = false;
    };
  }, keys);
  return state;
}

/** Runs what a button does, and keeps its message if it fails. */
export function useTask() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  async function run(task: () => unknown): Promise<void> {
    setBusy(true);
    setProblem(null);
    try {
      await task();
    } catch (error) {
      setProblem(refusalFrom(error).message);
    } finally {
      setBusy(false);
    }
  }
  return { run, busy, problem };
}
