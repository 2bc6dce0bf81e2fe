import { useLayoutEffect, useRef } from "preact/hooks";

/** Hears the window's events from the moment that the component is drawn. A plain effect would miss the first frame's. */
export function useListener<Name extends keyof WindowEventMap>(
  name: Name,
  hear: (event: WindowEventMap[Name]) => void,
  capture = false,
): void {
  const latest = useRef(hear);
  latest.current = hear;
  useLayoutEffect(() => {
    const listener = (event: WindowEventMap[Name]) => latest.current(event);
    addEventListener(name, listener, capture);
    return () => removeEventListener(name, listener, capture);
  }, [name, capture]);
}
