import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./helpers";
import { Icon } from "./Icon";

interface DialogProps {
  title: string;
  onClose(): void;
  /** A panel down the side of the screen, in place of a box in the middle. */
  side?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is drawn. Escape, the backdrop and its cross all call `onClose`. */
export function Dialog({ title, onClose, side, class: extra, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  const cancel = (event: Event) => {
    // A file picker's own "cancel" bubbles up to here too.
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose();
  };
  // A press on the backdrop and a press on the scrollbar both have the dialog as their target.
  const pressed = (event: MouseEvent) => {
    const { left, right, top, bottom } = (event.currentTarget as Element).getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    if (x < left || x > right || y < top || y > bottom) cancel(event);
  };
  return (
    <dialog
      ref={dialog}
      class={classes("dialog", side && "side", extra)}
      aria-labelledby={titleId}
      onCancel={cancel}
      onMouseDown={pressed}
    >
      <div class="dialog-body">
        <div class="dialog-head">
          <h2 id={titleId}>{title}</h2>
          <button type="button" class="icon-button" aria-label="Close" onClick={onClose}>
            <Icon name="close" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
