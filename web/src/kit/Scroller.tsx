import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "./helpers";
import { Icon } from "./Icon";

/** In pixels. Less than this is padding. */
const SLACK = 6;

interface ScrollerProps {
  class?: string;
  /** For a box that may hold no control, so that the keyboard can still scroll it. */
  focusable?: boolean;
  children: ComponentChildren;
}

/** A box that scrolls, and shows when more lies below: a phone draws no scrollbar to say so. */
export function Scroller({ class: extra, focusable, children }: ScrollerProps) {
  const box = useRef<HTMLDivElement>(null);
  const [hasMore, setHasMore] = useState(false);
  const measure = () => {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = box.current ?? {};
    setHasMore(scrollHeight - scrollTop - clientHeight > SLACK);
  };
  useLayoutEffect(measure);
  useEffect(() => {
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const scrollOn = () => box.current?.scrollBy({ top: box.current.clientHeight * 0.7, behavior: "smooth" });
  return (
    <div class="scroller">
      <div ref={box} class={classes("scrolled", extra)} tabIndex={focusable ? 0 : undefined} onScroll={measure}>
        {children}
      </div>
      {hasMore && (
        <button type="button" class="scroll-on" onClick={scrollOn}>
          More <Icon name="down" />
        </button>
      )}
    </div>
  );
}
