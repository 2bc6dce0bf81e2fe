import { type Table, useListener } from "@kit";
import { useEffect, useRef } from "preact/hooks";
import { stepAmongLit } from "../kit/focus";

export const SHORTCUTS = [
  ["Tab", "Everything on the board, each with its explanation"],
  ["← →", "What you can play now"],
  ["Enter", "Play it"],
  ["Alt M", "The plain list of moves"],
  ["Alt T", "Table talk"],
  ["Alt R", "The rules"],
] as const;

export function focusPlainList(): void {
  (document.querySelector<HTMLElement>("[data-action]") ?? document.getElementById("moves"))?.focus();
}

/** Shortcuts, and a place for the focus to go when the thing that had it leaves the board. */
export function useKeyboardPlay({ decision, busy, showRules }: Table): void {
  const last = useRef({ byKeyboard: false, inList: false }).current;

  const shortcuts: Record<string, () => void> = {
    KeyM: focusPlainList,
    KeyT: () => document.querySelector<HTMLElement>(".talk-form input")?.focus(),
    KeyR: () => showRules(),
  };
  const onKey = (event: KeyboardEvent) => {
    const target = event.target as Element;
    last.byKeyboard = true;
    if (target !== document.body) last.inList = target.closest("#moves") !== null;
    if (event.ctrlKey || event.metaKey || target.closest("dialog, input, select, textarea")) return;
    const shortcut = event.altKey ? shortcuts[event.code] : undefined;
    const step = event.altKey || target !== document.body ? 0 : { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    shortcut?.();
    if (shortcut || (step && stepAmongLit(step))) event.preventDefault();
  };
  const onPointer = () => {
    last.byKeyboard = false;
  };
  useListener("keydown", onKey, true);
  useListener("pointerdown", onPointer, true);

  useEffect(() => {
    if (!decision || busy || !last.byKeyboard || document.activeElement !== document.body) return;
    if (last.inList || !stepAmongLit(1)) focusPlainList();
  }, [decision?.id, busy, last]);
}
