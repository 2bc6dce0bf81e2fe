import { type ComponentChildren, type CSSProperties, h } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { aimed } from "./aim";
import { isStrayClick } from "./clicks";
import { useTable } from "./context";
import { ARROWS, stepAmongLit } from "./focus";
import { classes } from "./helpers";
import { closeTip, openTip, TIP_ID, type Tip } from "./tips";

export interface TouchProps {
  /** What a screen reader calls it. */
  label: string;
  /** "g" inside SVG. */
  as?: "div" | "span" | "g";
  /** The action that touching it takes. It is lit when that is legal, and otherwise a touch says why not. */
  action?: string;
  /** For the first touch of several: the actions that it leads to. It is lit when any of them is legal. */
  leadsTo?: string[];
  /** Called in place of taking `action`. */
  onTouch?(): void;
  /** Overrides the light, for a control that only the board knows about. */
  lit?: boolean;
  selected?: boolean;
  tip?: Tip;
  class?: string;
  style?: CSSProperties;
  transform?: string;
  children?: ComponentChildren;
  [data: `data-${string}`]: unknown;
}

const HOVER_DELAY = 280;
const LONG_PRESS = 420;
/** Anything on a board that can be played or can explain itself, by pointer, finger or keyboard. Never nest two. */
export function Touch(props: TouchProps) {
  const { label, as = "div", action, leadsTo, onTouch, lit: litByBoard, selected, tip, children, ...rest } = props;
  const table = useTable();
  const gesture = useRef({ timer: 0, finger: false, held: false, entering: false }).current;
  useEffect(() => () => clearTimeout(gesture.timer), [gesture]);

  const legal = action === undefined ? undefined : table.legal(action);
  const onward = leadsTo?.filter(table.legal) ?? [];
  const lit = litByBoard ?? (legal !== undefined || onward.length > 0);
  const playable = action !== undefined || onTouch !== undefined;

  function explain(anchor: Element, armed = false) {
    aimed.set(legal?.name ?? null);
    if (tip || legal?.preview?.length || legal?.warning) openTip.set({ anchor, tip: tip ?? {}, action: legal, armed });
  }

  function later(delay: number, run: () => void) {
    clearTimeout(gesture.timer);
    gesture.timer = window.setTimeout(run, delay);
  }

  function leave(event: Event) {
    clearTimeout(gesture.timer);
    if (openTip.value === null || openTip.value.anchor === event.currentTarget) closeTip();
  }

  function activate(anchor: Element) {
    clearTimeout(gesture.timer);
    if (!playable) return explain(anchor);
    // A finger cannot hover, so its first tap shows the effects and its second commits.
    const armed = openTip.value?.anchor === anchor && openTip.value.armed;
    if (gesture.finger && legal?.preview?.length && !armed) return explain(anchor, true);
    closeTip();
    if (onTouch) onTouch();
    else if (action !== undefined) void table.act(action);
  }

  const handlers = {
    // What merely appears under a resting pointer has not been asked about.
    onPointerEnter(event: PointerEvent) {
      gesture.entering = event.pointerType !== "touch";
    },
    onPointerMove(event: PointerEvent) {
      if (!gesture.entering) return;
      gesture.entering = false;
      const anchor = event.currentTarget as Element;
      aimed.set(legal?.name ?? null);
      later(HOVER_DELAY, () => explain(anchor));
    },
    onPointerLeave: (event: PointerEvent) =>
      event.pointerType === "touch" ? clearTimeout(gesture.timer) : leave(event),
    onPointerDown(event: PointerEvent) {
      const anchor = event.currentTarget as Element;
      gesture.finger = event.pointerType === "touch";
      gesture.held = false;
      if (!gesture.finger) return;
      later(LONG_PRESS, () => {
        gesture.held = true;
        explain(anchor, legal !== undefined);
      });
    },
    onContextMenu: (event: Event) => gesture.finger && event.preventDefault(),
    onClick(event: MouseEvent) {
      if (!gesture.held && !isStrayClick(event, table.decision?.id, action)) activate(event.currentTarget as Element);
      gesture.held = false;
    },
    // Unlike "focus", listening for these does not make Chromium treat an SVG element as a tab stop.
    onFocusIn(event: FocusEvent) {
      const anchor = event.currentTarget as Element;
      if (anchor.matches(":focus-visible")) explain(anchor);
    },
    onFocusOut: leave,
    onKeyDown(event: KeyboardEvent) {
      const step = ARROWS[event.key];
      if (step === undefined && event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      gesture.finger = false;
      if (step !== undefined) stepAmongLit(step);
      else if (!event.repeat) activate(event.currentTarget as Element);
    },
  };

  const attributes: Record<string, unknown> = {
    ...rest,
    ...handlers,
    class: classes("touch", lit && "lit", selected && "selected", props.class),
    role: playable ? "button" : "img",
    tabindex: 0,
    "aria-label": playable ? undefined : label,
    "aria-pressed": playable ? selected : undefined,
    "aria-describedby": TIP_ID,
    "data-control": action,
    "data-leads-to": onward.length ? `|${onward.join("|")}|` : undefined,
  };
  // A button is named by its label and then by whatever is written on it, which is what voice control listens for.
  const name = lit || action === undefined ? label : `${label} (not now)`;
  const naming = playable && h(as === "g" ? "g" : "span", { class: "touch-name", role: "img", "aria-label": name });
  return h(as, attributes, naming, children);
}
