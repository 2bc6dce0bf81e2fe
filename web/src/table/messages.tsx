/** The ways in which the table speaks up: to a screen reader, in passing, and to ask if you are sure. */

import { Dialog, type Refusal, RuleLink, useTable } from "@kit";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { speakerOf } from "../kit/helpers";
import { Icon } from "../kit/Icon";
import type { Warned } from "./play";

const ANNOUNCED = 30;

export function Announcer({ status }: { status: string }) {
  const { fresh, seats, decision } = useTable();
  return (
    <div class="visually-hidden" aria-live="polite" data-announcer>
      {fresh.slice(-ANNOUNCED).map((event) => (
        <p key={event.n}>{event.type === "talk" ? `${speakerOf(event, seats)} says: ${event.text}` : event.text}</p>
      ))}
      <p key={`${decision?.id} ${status}`}>{decision ? `Your move. ${status}` : status}</p>
    </div>
  );
}

const readingTime = (text: string) => 4000 + 60 * text.length;

export function Notice({ notice, onClose }: { notice: Refusal | null; onClose(): void }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // As a popover, shown afresh, it lies above any open dialog.
    box.current?.togglePopover?.(false);
    box.current?.togglePopover?.(true);
  }, [notice]);
  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(() => box.current?.matches(":focus-within") || onClose(), readingTime(notice.message));
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div role="alert">
      {notice && (
        <div ref={box} class="notice" popover="manual">
          <p>
            {notice.message} {notice.rule && <RuleLink rule={notice.rule} />}
          </p>
          <button type="button" class="icon-button" aria-label="Dismiss" onClick={onClose}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}

interface ConfirmProps {
  title: string;
  /** The words on the button that goes ahead. */
  verb: string;
  answer(goAhead: boolean): void;
  children: ComponentChildren;
}

export function Confirm({ title, verb, answer, children }: ConfirmProps) {
  return (
    <Dialog title={title} onClose={() => answer(false)}>
      <p>{children}</p>
      <div class="buttons even">
        <button type="button" class="button primary" onClick={() => answer(false)}>
          Go back
        </button>
        <button type="button" class="button danger" data-confirm onClick={() => answer(true)}>
          {verb}
        </button>
      </div>
    </Dialog>
  );
}

export function Warning({ action, answer }: Warned) {
  return (
    <Confirm title="Are you sure?" verb={action.label} answer={answer}>
      {action.warning}
    </Confirm>
  );
}
