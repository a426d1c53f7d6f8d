import type { Game } from '@xq/rules';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { IconButton } from '../base/ui/button.tsx';
import { toast } from '../base/ui/toast.tsx';
import { useKeys } from '../base/ui/use-keys.ts';
import { t } from './messages.ts';
import { readTypedMove } from './typed-move.ts';
import './move-input.css';

interface MoveInputProps {
  game: Game;
  /** Whether the user may move now. The field stays, so that it keeps the focus between turns. */
  enabled: boolean;
  onMove(move: string): unknown;
}

/** A field for typing a move in any notation. The `/` key goes to it. */
export function MoveInput({ game, enabled, onMove }: MoveInputProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  useKeys({ '/': () => field.current?.focus() });

  const submit = (event: Event): void => {
    event.preventDefault();
    const input = field.current;
    if (!input?.value.trim()) return;
    const typed = enabled ? readTypedMove(game, input.value) : { problem: t('notYourTurn') };
    if ('problem' in typed) {
      toast(typed.problem);
      input.select();
      return;
    }
    input.value = '';
    onMove(typed.move);
  };

  return (
    <form class="move-input" onSubmit={submit}>
      <input
        ref={field}
        type="text"
        aria-label={t('typeMove')}
        placeholder={t('typeMoveExample')}
        maxLength={20}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="go"
        onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
      />
      <IconButton submit icon="enter" label={t('playMove')} />
    </form>
  );
}
