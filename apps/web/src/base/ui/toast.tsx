import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { common } from '../i18n/common.ts';
import { onLeaving } from '../router.ts';
import { Button, IconButton } from './button.tsx';
import { holdTaps, useSettling } from './tap-guard.ts';
import './toast.css';

interface ToastOptions {
  action?: { label: string; run(): void };
  /** A warning: it stays until it is closed, in a strip of its own that covers nothing. */
  sticky?: boolean;
  /** It is about the whole page, so it outlasts the screen on which it was shown. */
  everywhere?: boolean;
}

interface Toast extends ToastOptions {
  text: string;
}

const BRIEF_MS = 3000;
const WITH_ACTION_MS = 8000;

const toasts = signal<readonly Toast[]>([]);

function dismiss(shown: Toast): void {
  toasts.value = toasts.peek().filter((other) => other !== shown);
}

/** Shows a message until the user leaves the screen, at most. Returns what takes it away. */
export function toast(text: string, options: ToastOptions = {}): () => void {
  const shown = { text, ...options };
  const stays = (other: Toast): boolean =>
    other.text !== text && Boolean(other.sticky || shown.sticky);
  toasts.value = [...toasts.peek().filter(stays), shown];
  if (!shown.sticky) setTimeout(() => dismiss(shown), shown.action ? WITH_ACTION_MS : BRIEF_MS);
  if (!shown.everywhere) onLeaving(() => dismiss(shown));
  return () => dismiss(shown);
}

/** Takes away the passing message, which may lie over the board. Warnings stay. */
export function dismissMessage(): void {
  const shown = toasts.peek().find(({ sticky }) => !sticky);
  if (shown) dismiss(shown);
}

const announcement = signal('');

/** Says something to screen readers only. */
export function announce(text: string): void {
  // The same text twice would not be read again.
  announcement.value = text === announcement.peek() ? `${text}\u00a0` : text;
}

function ToastView({ shown }: { shown: Toast }): VNode {
  const { text, action, sticky } = shown;
  const act = (): void => {
    dismiss(shown);
    action?.run();
  };
  return (
    <div class="toast">
      <span>{text}</span>
      <div data-settling={useSettling(shown)}>
        {action && (
          <Button variant="quiet" onClick={act}>
            {action.label}
          </Button>
        )}
        {sticky && (
          <IconButton icon="close" label={common('close')} onClick={() => dismiss(shown)} />
        )}
      </div>
    </div>
  );
}

/** Only the latest warning shows; closing it brings back the one before. */
export function WarningHost(): VNode {
  const shown = toasts.value.findLast(({ sticky }) => sticky);
  // The strip moves the whole screen as it comes and as it goes.
  useLayoutEffect(() => {
    if (!shown) return undefined;
    holdTaps();
    return holdTaps;
  }, [shown]);
  return (
    <div class="warnings" role="status">
      {shown && <ToastView shown={shown} />}
    </div>
  );
}

export function ToastHost(): VNode {
  const shown = toasts.value.find(({ sticky }) => !sticky);
  return (
    <>
      <div class="toasts" role="status">
        {shown && <ToastView key={shown.text} shown={shown} />}
      </div>
      <div class="visually-hidden" id="announcer" aria-live="polite" aria-atomic="true">
        {announcement}
      </div>
    </>
  );
}
