import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTable } from "./context";
import { classes } from "./helpers";
import { Icon } from "./Icon";
import { closeTip } from "./tips";
import { type Box, dragged, type Offset, viewBoxOf, whole, within } from "./viewport";

interface ZoomableProps {
  /** What the zoom button calls it, such as "the planet". */
  name: string;
  drawing: Box;
  /** Where the button zooms in to. */
  focus?: Offset;
  children: ComponentChildren;
}

const BUTTON_SCALE = 1.8;
/** In pixels. A finger that strays less than this is tapping. */
const SLOP = 8;

function isInside(frame: Element, thing: Element): boolean {
  const [outer, inner] = [frame.getBoundingClientRect(), thing.getBoundingClientRect()];
  const [x, y] = [inner.left + inner.width / 2, inner.top + inner.height / 2];
  return x > outer.left && x < outer.right && y > outer.top && y < outer.bottom;
}

/** The point between the fingers, and how far apart they are. */
function gripOf(fingers: Offset[]) {
  const [one = { x: 0, y: 0 }, other = one] = fingers;
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span: Math.hypot(one.x - other.x, one.y - other.y) };
}

/** An SVG drawing that fills its positioned parent, zooms by a pinch or a button, and pans by a drag. */
export function Zoomable({ name, drawing, focus, children }: ZoomableProps) {
  const { decision } = useTable();
  const [viewport, setViewport] = useState(whole(drawing));
  const svg = useRef<SVGSVGElement>(null);
  const gesture = useRef({ fingers: new Map<number, Offset>(), moving: false }).current;
  const isZoomed = viewport.scale > 1;

  function offsetOf({ x, y }: Offset): Offset {
    const box = (svg.current as Element).getBoundingClientRect();
    const units = Math.max(drawing.width / box.width, drawing.height / box.height);
    return { x: (x - box.left - box.width / 2) * units, y: (y - box.top - box.height / 2) * units };
  }

  function drag(from: Offset, to: Offset, factor: number) {
    closeTip();
    const [start, end] = [offsetOf(from), offsetOf(to)];
    setViewport((before) => dragged(drawing, before, start, end, factor));
  }

  // What can be played, or has the keyboard's focus, is never left out of sight.
  const reveal = (things: Iterable<Element>) =>
    [...things].every((thing) => isInside(svg.current as Element, thing)) || setViewport(whole(drawing));
  useLayoutEffect(() => void (isZoomed && reveal(svg.current?.querySelectorAll(".lit") ?? [])), [decision?.id]);

  const lift = ({ pointerId }: PointerEvent) => gesture.fingers.delete(pointerId);
  const handlers = {
    onPointerDown({ pointerId, clientX, clientY, isPrimary }: PointerEvent) {
      if (isPrimary) gesture.fingers.clear();
      gesture.moving = !isPrimary;
      gesture.fingers.set(pointerId, { x: clientX, y: clientY });
    },
    onPointerMove({ pointerId, clientX, clientY, buttons }: PointerEvent) {
      const last = gesture.fingers.get(pointerId);
      if (!last || !buttons) return;
      gesture.moving ||= isZoomed && Math.hypot(clientX - last.x, clientY - last.y) > SLOP;
      if (!gesture.moving) return;
      svg.current?.setPointerCapture(pointerId);
      const from = gripOf([...gesture.fingers.values()]);
      const to = gripOf([...gesture.fingers.set(pointerId, { x: clientX, y: clientY }).values()]);
      drag(from, to, from.span ? to.span / from.span : 1);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onClickCapture: (event: Event) => gesture.moving && event.stopPropagation(),
    // A pinch on a trackpad arrives as this.
    onWheel(event: WheelEvent) {
      if (!event.ctrlKey) return;
      event.preventDefault();
      const at = { x: event.clientX, y: event.clientY };
      drag(at, at, 2 ** (-event.deltaY / 100));
    },
    onFocusIn: ({ target }: FocusEvent) => (target as Element).matches(":focus-visible") && reveal([target as Element]),
  };

  const toggle = () =>
    setViewport(isZoomed ? whole(drawing) : within(drawing, { ...(focus ?? viewport), scale: BUTTON_SCALE }));
  return (
    <>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: each thing in it has its own name */}
      <svg
        ref={svg}
        class={classes("zoomable", isZoomed && "zoomed")}
        viewBox={viewBoxOf(drawing, viewport)}
        {...handlers}
      >
        {children}
      </svg>
      <button
        type="button"
        class="icon-button zoom-button"
        aria-label={isZoomed ? `Show all of ${name}` : `Zoom in on ${name}`}
        onClick={toggle}
      >
        <Icon name={isZoomed ? "zoom-out" : "zoom-in"} />
      </button>
    </>
  );
}
