import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface BannerProps {
  kind: string;
  text: string;
  children?: ComponentChildren;
}

/** A strip that says what needs attention. */
export function Banner({ kind, text, children }: BannerProps) {
  return (
    <div class="banner" data-banner={kind}>
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

/** A banner that can be put away once it is read. */
export function Remark({ close = "OK", children, ...props }: BannerProps & { close?: string }) {
  const [read, setRead] = useState(false);
  if (read) return null;
  return (
    <Banner {...props}>
      {children}
      <button type="button" class="button small" onClick={() => setRead(true)}>
        {close}
      </button>
    </Banner>
  );
}
