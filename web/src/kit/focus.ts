/** Keyboard travel among the things on the board that can be played now. */

function litControls(): (HTMLElement | SVGElement)[] {
  const scope = document.querySelector("dialog[open]") ?? document;
  return [...scope.querySelectorAll<HTMLElement | SVGElement>(".touch.lit")].filter(
    (control) => control.getClientRects().length > 0,
  );
}

/** Focus the next lit control, or the one before. False if there is none. */
export function stepAmongLit(step: number): boolean {
  const controls = litControls();
  const here = controls.indexOf(document.activeElement as HTMLElement);
  const next = here < 0 ? controls.at(step > 0 ? 0 : -1) : controls.at((here + step) % controls.length);
  next?.focus();
  return next !== undefined;
}
