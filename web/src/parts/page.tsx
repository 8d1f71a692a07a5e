/** The layout of every screen except the table, and the loading and error screens. */
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import keep from '../keep.svg';
import { identity } from '../state/identity.js';
import { paths } from '../state/routes.js';
import { useStore } from '../state/store.js';
import { Icon } from './icon.js';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Turnkeep` : 'Turnkeep';
  }, [title]);
}

/** Changing screen loads no new document, so the focus is moved to its start for keyboards and screen readers. */
function useInitialFocus() {
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, []);
  return main;
}

interface PageProps {
  title: string;
  isWide?: boolean;
  children: ComponentChildren;
}

export function Page({ title, isWide, children }: PageProps) {
  const me = useStore(identity);
  useTitle(title);
  return (
    <div class="page">
      <header class="bar">
        <a class="brand" href={paths.home}>
          <img src={keep} alt="" width={32} height={32} />
          Turnkeep
        </a>
        {me && (
          <a class="bar-button" href={paths.profile} aria-label={`${me.name}: your profile`}>
            <Icon name="person" />
            <span class="clipped">{me.name}</span>
          </a>
        )}
      </header>
      <main class={isWide ? 'stack wide' : 'stack'} tabIndex={-1} ref={useInitialFocus()}>
        {children}
      </main>
      <footer>
        Turnkeep is unofficial. Where a rulebook does not show its cards, tiles or dice, ours are stand-ins.{' '}
        <a href="../docs">API for bots and apps</a>
      </footer>
    </div>
  );
}

export function Loading() {
  return (
    <Page title="">
      <p class="loading">Loading…</p>
    </Page>
  );
}

interface ErrorPageProps {
  title: string;
  reason: string;
  children?: ComponentChildren;
}

export function ErrorPage({ title, reason, children }: ErrorPageProps) {
  return (
    <Page title={title}>
      <div class="card stack">
        <h1>{title}</h1>
        <p role="alert">{reason}</p>
        {children}
        <a class="button primary" href={paths.home}>
          Go to the front page
        </a>
      </div>
    </Page>
  );
}
