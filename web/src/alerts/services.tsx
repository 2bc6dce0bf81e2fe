/** Adding an ntfy topic or a Discord webhook. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useTask } from "../api/fetched";
import type { Sitting } from "../live/sitting";
import { Problem } from "../shell/Page";
import { prefer, preferences } from "../shell/storage";
import { subscribe } from "./subscriptions";

interface AddressFormProps {
  title: string;
  label: string;
  suggested?: string;
  placeholder?: string;
  open?: boolean;
  add(address: string): Promise<void>;
  children: ComponentChildren;
}

function AddressForm({ title, label, suggested = "", placeholder, open, add, children }: AddressFormProps) {
  const [address, setAddress] = useState(suggested);
  const fold = useRef<HTMLDetailsElement>(null);
  const { run, busy, problem } = useTask();
  function submit(event: Event) {
    event.preventDefault();
    void run(async () => {
      await add(address);
      fold.current?.removeAttribute("open");
      fold.current?.querySelector("summary")?.focus();
    });
  }
  return (
    <details ref={fold} open={open}>
      <summary>{title}</summary>
      <form class="stack" onSubmit={submit}>
        <p class="dim">{children}</p>
        <div class="alert-row">
          <input
            required
            aria-label={label}
            autocapitalize="none"
            autocomplete="off"
            spellcheck={false}
            placeholder={placeholder}
            value={address}
            onInput={(event) => setAddress(event.currentTarget.value)}
          />
          <button type="submit" class="button" disabled={busy}>
            Add
          </button>
        </div>
        <Problem text={problem} />
      </form>
    </details>
  );
}

/** It is typed on a phone, so there is no i, l, o or 0. */
const TOPIC_LETTERS = "abcdefghjkmnpqrstuvwxyz123456789";

/** Whoever knows a topic can read it, so it must be hard to guess. */
function newTopic(): string {
  const letters = Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => TOPIC_LETTERS[byte % 32]);
  return `odyssey-${letters.join("")}`;
}

interface ServiceProps {
  sitting: Sitting;
  onAdded(): void;
}

export function NtfyForm({ sitting, offered, onAdded }: ServiceProps & { offered: boolean }) {
  const [topic] = useState(() => preferences.value.ntfy?.address ?? newTopic());
  async function add(address: string) {
    prefer({ ntfy: { address, id: await subscribe(sitting, { kind: "ntfy", address }) } });
    onAdded();
  }
  return (
    <AddressForm title="ntfy, a free app for phones" label="ntfy topic" suggested={topic} open={offered} add={add}>
      In the ntfy app, subscribe to this topic. Then add it here, for this game and each one that you open on this
      device. A topic's whole address works too.
    </AddressForm>
  );
}

export function DiscordForm({ sitting, onAdded }: ServiceProps) {
  return (
    <AddressForm
      title="A Discord channel"
      label="Discord webhook"
      placeholder="https://discord.com/api/webhooks/…"
      add={(address) => subscribe(sitting, { kind: "discord", address }).then(onAdded)}
    >
      In the channel's settings choose Integrations, then Webhooks, and copy a webhook's URL. Everyone in the channel
      sees your alerts from this game.
    </AddressForm>
  );
}
