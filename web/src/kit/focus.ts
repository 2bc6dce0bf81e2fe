/** Keyboard travel among the things on the board that can be played now. */

function litControls(): (HTMLElement | SVGElement)[] {
  const scope = document.querySelector("dialog[open]") ?? document;
  return [...scope.querySelectorAll<HTMLElement | SVGElement>(".touch.lit")].filter(
    (control) => control.getClientRects().length > 0,
  );
}

export const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Focus the next of these controls, or the one before. False if there is none. */
export function stepAmong(controls: (HTMLElement | SVGElement)[], step: number): boolean {
  const here = controls.indexOf(document.activeElement as HTMLElement);
  const next = here < 0 ? controls.at(step > 0 ? 0 : -1) : controls.at((here + step) % controls.length);
  next?.focus();
  return next !== undefined;
}

export const stepAmongLit = (step: number) => stepAmong(litControls(), step);
