import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { common } from '../i18n/common.ts';
import { Button, IconButton } from './button.tsx';
import './dialog.css';

interface DialogProps {
  title: string;
  onClose(): void;
  /** Buttons that stay in view under the scrolling content. */
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

/** A modal, open for as long as it is rendered: a sheet on a phone, a card elsewhere. */
export function Dialog({ title, onClose, footer, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing before it leaves the page is what hands the focus back.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={titleId}
      onCancel={(event) => event.target === dialog.current && onClose()}
      onPointerDown={(event) => {
        pressedBackdrop.current = event.target === dialog.current;
      }}
      onClick={(event) => event.target === dialog.current && pressedBackdrop.current && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={common('close')} onClick={onClose} />
      </header>
      <div class="dialog-body">{children}</div>
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}

interface Question {
  title: string;
  text?: string;
  /** The label of the button that says yes. */
  confirm: string;
  /** Withdraws the question, as if it had been answered no. */
  signal?: AbortSignal;
}

const asked = signal<Question & { answer(yes: boolean): void }>();

/** Asks a yes-or-no question. A second question withdraws the first. */
export function ask(question: Question): Promise<boolean> {
  asked.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      if (asked.peek()?.answer === answer) asked.value = undefined;
      resolve(yes);
    };
    question.signal?.addEventListener('abort', () => answer(false));
    asked.value = { ...question, answer };
  });
}

export function QuestionHost(): VNode | null {
  const question = asked.value;
  if (!question) return null;
  const no = (): void => question.answer(false);
  const footer = (
    <>
      <Button autofocus onClick={no}>
        {common('cancel')}
      </Button>
      <Button variant="primary" onClick={() => question.answer(true)}>
        {question.confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={question.title} onClose={no} footer={footer}>
      {question.text && <p class="soft">{question.text}</p>}
    </Dialog>
  );
}
