import { type Table, useListener } from "@kit";
import { useEffect, useRef } from "preact/hooks";
import { ARROWS, stepAmong, stepAmongLit } from "../kit/focus";

export const SHORTCUTS = [
  ["Tab", "Everything on the board, each with its explanation"],
  ["← →", "What you can play now"],
  ["Enter", "Play it"],
  ["Alt M", "The plain list of moves. Escape goes back to the board"],
  ["Alt T", "Table talk"],
  ["Alt R", "The rules"],
] as const;

export function focusPlainList(): void {
  (document.querySelector<HTMLElement>("[data-action]") ?? document.getElementById("moves"))?.focus();
}

/** Moves the focus for an arrow, or for Escape in the plain list. False if the key is left to others. */
function travel(key: string, from: Element): boolean {
  const step = ARROWS[key];
  if (!from.closest("#moves")) {
    // Up and down scroll the page, and a thing on the board hears its own arrows.
    const isSideways = key === "ArrowLeft" || key === "ArrowRight";
    return !!step && isSideways && !from.closest(".touch") && stepAmongLit(step);
  }
  if (step) return stepAmong([...document.querySelectorAll<HTMLElement>("[data-action]")], step);
  if (key !== "Escape") return false;
  scrollTo(0, 0);
  return stepAmongLit(1);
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
    shortcut?.();
    if (shortcut || (!event.altKey && travel(event.key, target))) event.preventDefault();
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
