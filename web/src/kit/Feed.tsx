import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

const NEAR_END = 40;

/** A scrolling list that stays at its newest line, unless the reader has scrolled back. */
export function Feed({ label, children }: { label: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const follow = () => following.current && box.current?.scrollTo({ top: box.current.scrollHeight });
  useLayoutEffect(() => void follow());
  useEffect(() => {
    const observer = new ResizeObserver(follow);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const onScroll = ({ currentTarget }: Event) => {
    const { scrollHeight, scrollTop, clientHeight } = currentTarget as HTMLElement;
    following.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div ref={box} class="feed" role="log" aria-live="off" aria-label={label} tabIndex={0} onScroll={onScroll}>
      {children}
    </div>
  );
}
