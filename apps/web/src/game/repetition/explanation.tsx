// Opens the explanation of a repetition, whose code is fetched when it is first wanted.
import { signal } from '@preact/signals';
import type { Game, Side } from '@xq/rules';
import type { VNode } from 'preact';
import { toast } from '../../base/ui/toast.tsx';
import { t } from '../messages.ts';

export interface ExplanationOptions {
  /** The side at the bottom of the diagram. */
  orientation?: Side;
  /** In analysis, every rule set is shown. */
  isAnalysis?: boolean;
}

const shown = signal<VNode>();

/** Explains the game as it stands now, even if it goes on while the explanation is open. */
export async function showExplanation(game: Game, options: ExplanationOptions = {}): Promise<void> {
  const copy = game.clone();
  const loaded = await import('./explanation-dialog.tsx').catch(() => undefined);
  if (!loaded) {
    toast(t('rulesFailed'));
    return;
  }
  const close = (): void => {
    shown.value = undefined;
  };
  shown.value = <loaded.ExplanationDialog game={copy} {...options} onClose={close} />;
}

/** Whether there is a loop to explain. */
export function isRepeated(game: Game): boolean {
  return game.earlierOccurrences().length > 0;
}

export function ExplanationHost(): VNode | null {
  return shown.value ?? null;
}
