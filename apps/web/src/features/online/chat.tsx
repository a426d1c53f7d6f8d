import { LIMITS } from '@xq/protocol/client';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { chatSeen } from './current-room.ts';
import { t } from './messages.ts';
import type { RoomSession } from './room-session.ts';

export function Chat({ session, onClose }: { session: RoomSession; onClose(): void }): VNode {
  const lines = session.state.value.room?.chat ?? [];
  const latest = lines.at(-1)?.seq ?? 0;
  const list = useRef<HTMLOListElement>(null);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    chatSeen.value = latest;
    list.current?.lastElementChild?.scrollIntoView();
  }, [latest]);
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    const input = field.current;
    const text = input?.value.trim();
    if (!input || !text) return;
    input.value = '';
    if (!(await session.send({ type: 'chat', text }))) input.value ||= text;
  };
  const form = (
    <form class="with-button" onSubmit={send}>
      <input
        ref={field}
        autofocus
        type="text"
        maxLength={LIMITS.chatLength}
        aria-label={t('say')}
        placeholder={t('say')}
      />
      <IconButton submit icon="enter" label={t('send')} />
    </form>
  );
  return (
    <Dialog title={t('chat')} onClose={onClose} footer={form}>
      <ol ref={list} class="chat">
        {lines.map(({ seq, name, seat, text }) => (
          <li key={seq}>
            <bdi data-player={seat !== null || undefined}>{name}</bdi>
            {seat === null && <small> ({t('watch')})</small>} {text}
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
