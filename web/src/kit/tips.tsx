/** The one tip on screen, which explains whatever is hovered, focused or long-pressed. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { aimed } from "./aim";
import { useTable } from "./context";
import { findRule } from "./helpers";
import { useListener } from "./listener";
import { HouseMark } from "./RuleLink";
import { Store, useStore } from "./store";
import type { Action } from "./types";

export interface Tip {
  title?: string;
  text?: ComponentChildren;
  rule?: string;
  /** Left out, this follows the rule's own mark. */
  house?: boolean;
}

interface OpenTip {
  anchor: Element;
  tip: Tip;
  action?: Action;
  /** The next tap on the anchor takes the action. */
  armed?: boolean;
}

export const TIP_ID = "tip";
export const openTip = new Store<OpenTip | null>(null);
const GAP = 10;

export function closeTip(): void {
  openTip.set(null);
  aimed.set(null);
}

function place(box: HTMLElement, anchor: Element): void {
  const target = anchor.getBoundingClientRect();
  const { width, height } = box.getBoundingClientRect();
  const centred = target.left + target.width / 2 - width / 2;
  const above = target.top - height - GAP;
  box.style.left = `${Math.max(GAP, Math.min(centred, document.documentElement.clientWidth - width - GAP))}px`;
  box.style.top = `${above >= GAP ? above : Math.min(target.bottom + GAP, innerHeight - height - GAP)}px`;
}

export function TipLayer() {
  const open = useStore(openTip);
  const { rulebook, decision } = useTable();
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!open || !box.current) return;
    if (!open.anchor.isConnected) return closeTip();
    // As a popover it lies above any open dialog.
    if (box.current.showPopover && !box.current.matches(":popover-open")) box.current.showPopover();
    place(box.current, open.anchor);
  });
  useLayoutEffect(() => closeTip, [decision?.id]);
  useListener("scroll", () => box.current && openTip.value && place(box.current, openTip.value.anchor), true);
  useListener("keydown", (event) => event.key === "Escape" && closeTip());
  useListener(
    "pointerdown",
    (event) => openTip.value?.anchor.contains(event.target as Node) === false && closeTip(),
    true,
  );

  if (!open) return null;
  const { tip, action, armed } = open;
  const house = tip.house ?? (tip.rule !== undefined && findRule(rulebook, tip.rule)?.house);
  return (
    <div ref={box} id={TIP_ID} class="tip" role="tooltip" popover="manual">
      {tip.title && <strong class="tip-title">{tip.title}</strong>}
      {tip.text && <div>{tip.text}</div>}
      {(tip.rule || house) && (
        <div class="tip-rule">
          {tip.rule && `Rule ${tip.rule}`}
          {house && <HouseMark />}
        </div>
      )}
      {action && (
        <div class="tip-action">
          <strong>{action.label}</strong>
          {action.preview?.map((line) => (
            <div key={line}>{line}</div>
          ))}
          {action.warning && <div class="tip-warning">{action.warning}</div>}
          {armed && <div class="tip-again">Tap it again to play it</div>}
        </div>
      )}
    </div>
  );
}
