import { classes } from "@kit";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { coverOf } from "../games";

export const PRODUCT = "Odyssey Table";

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · ${PRODUCT}` : PRODUCT;
  }, [title]);
}

export function Mark() {
  return (
    <svg class="mark" viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="10" fill="none" stroke="var(--ink)" stroke-width="1.2" />
      <circle cx="12" cy="12" r="3.6" fill="var(--accent)" />
    </svg>
  );
}

interface PageProps {
  title?: string;
  /** The game whose theme the page wears. */
  game?: string;
  class?: string;
  nav?: ComponentChildren;
  children: ComponentChildren;
}

/** Any page that is not a table. */
export function Page({ title, game, class: extra, nav, children }: PageProps) {
  useTitle(title);
  return (
    <div class={classes("screen page", coverOf(game ?? "")?.theme)}>
      <header class="page-head">
        <a class="wordmark" href="/">
          <Mark />
          {PRODUCT}
        </a>
        {nav && <nav aria-label="Site">{nav}</nav>}
      </header>
      <main class={extra}>{children}</main>
    </div>
  );
}

/** A page with one thing to say. */
export function Message({ title, game, children }: { title: string; game?: string; children?: ComponentChildren }) {
  return (
    <Page title={title} game={game} class="message">
      <h1>{title}</h1>
      {children}
    </Page>
  );
}

export function Loading({ problem }: { problem?: string | null }) {
  return (
    <Page class="message">
      <h1 class="visually-hidden">Loading</h1>
      <div class="orbit" aria-hidden="true" />
      <Problem text={problem} />
    </Page>
  );
}

export function Problem({ text }: { text: string | null | undefined }) {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

export function FrontPageLink() {
  return (
    <a class="button" href="/">
      To the front page
    </a>
  );
}
