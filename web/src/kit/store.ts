import { useLayoutEffect, useState } from "preact/hooks";

/** One value that lives outside the component tree, and redraws only those who read it. */
export class Store<Value> {
  private listeners = new Set<() => void>();

  constructor(public value: Value) {}

  set(value: Value): void {
    if (value === this.value) return;
    this.value = value;
    for (const listener of [...this.listeners]) listener();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  const [, setSeen] = useState({ value: store.value });
  useLayoutEffect(() => {
    const redraw = () => setSeen((seen) => (seen.value === store.value ? seen : { value: store.value }));
    redraw();
    return store.subscribe(redraw);
  }, [store]);
  return store.value;
}
