/** Who is at the table, the links to it, alerts, and the ways of leaving. */

import { Dialog } from "@kit";
import type { ComponentChildren } from "preact";
import { AlertsPart } from "../alerts/AlertsDialog";
import { TableEdition } from "../setup/EditionName";
import { describeSettings } from "../setup/forms";
import { SHORTCUTS } from "../table/keyboard";
import { Absence } from "./Absence";
import { Exits } from "./Exits";
import { Pace } from "./Pace";
import { Players } from "./Players";
import type { Sitting } from "./sitting";
import { TableLinks } from "./TableLinks";

interface TableMenuProps {
  sitting: Sitting;
  onClose(): void;
  /** Buttons that come first. */
  children: ComponentChildren;
}

export function TableMenu({ sitting, onClose, children }: TableMenuProps) {
  const { table } = sitting;
  return (
    <Dialog title="This table" side onClose={onClose}>
      {children}
      <Players sitting={sitting} onAsked={onClose} />
      <AlertsPart sitting={sitting} />
      <Absence sitting={sitting} onAsked={onClose} />
      <TableLinks sitting={sitting} />
      <div class="menu-part">
        <h3 class="eyebrow">Set-up</h3>
        <TableEdition sitting={sitting} />
        <p class="dim">{describeSettings(table.settings)}</p>
        <Pace sitting={sitting} />
        <details>
          <summary>Keyboard</summary>
          <dl class="shortcuts">
            {SHORTCUTS.map(([keys, use]) => (
              <div key={keys}>
                <dt>
                  <code>{keys}</code>
                </dt>
                <dd class="dim">{use}</dd>
              </div>
            ))}
          </dl>
        </details>
      </div>
      <Exits sitting={sitting} onDone={onClose} />
    </Dialog>
  );
}
