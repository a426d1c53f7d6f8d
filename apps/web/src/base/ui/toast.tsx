import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { common } from '../i18n/common.ts';
import { Button, IconButton } from './button.tsx';
import './toast.css';

interface ToastOptions {
  action?: { label: string; run(): void };
  /** Stays until it is closed. */
  sticky?: boolean;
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

/** Shows a short message in place of the last passing one. Returns what takes it away. */
export function toast(text: string, options: ToastOptions = {}): () => void {
  const shown = { text, ...options };
  toasts.value = [...toasts.peek().filter((other) => other.sticky && other.text !== text), shown];
  if (!shown.sticky) setTimeout(() => dismiss(shown), shown.action ? WITH_ACTION_MS : BRIEF_MS);
  return () => dismiss(shown);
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
      {action && (
        <Button variant="quiet" onClick={act}>
          {action.label}
        </Button>
      )}
      {sticky && <IconButton icon="close" label={common('close')} onClick={() => dismiss(shown)} />}
    </div>
  );
}

export function ToastHost(): VNode {
  return (
    <>
      <div class="toasts" role="status" aria-atomic="false">
        {toasts.value.map((shown) => (
          <ToastView key={shown.text} shown={shown} />
        ))}
      </div>
      <div class="visually-hidden" id="announcer" aria-live="polite" aria-atomic="true">
        {announcement}
      </div>
    </>
  );
}
