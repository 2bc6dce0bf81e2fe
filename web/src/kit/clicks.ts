/** Telling the second half of a double click from a click that was meant. */

/** In milliseconds. Two clicks closer than this are one double click; further apart, someone is counting them out. */
const DOUBLE_CLICK = 300;

type Moment = string | number | undefined;

let last: { moment: Moment; control?: string; time: number } = { moment: undefined, time: 0 };

/**
 * Whether a click lands on a moment, such as a decision, that the click before it never saw.
 * Browsers count a whole run of quick clicks as one gesture, so a steady repeat of the same control is let through.
 */
export function isStrayClick(click: Pick<MouseEvent, "detail" | "timeStamp">, moment: Moment, control?: string) {
  const isRepeat = control !== undefined && control === last.control && click.timeStamp - last.time >= DOUBLE_CLICK;
  if (click.detail > 1 && moment !== last.moment && !isRepeat) return true;
  last = { moment, control, time: click.timeStamp };
  return false;
}
