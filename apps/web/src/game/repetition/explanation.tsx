// Opens the explanation of a repetition, whose code is fetched when it is first wanted.
import { signal } from '@preact/signals';
import type { Game, Side } from '@xq/rules';
import type { VNode } from 'preact';
import { onLeaving } from '../../base/router.ts';
import { lazyDialog } from '../../base/ui/lazy.tsx';

export interface ExplanationOptions {
  /** The side at the bottom of the diagram. */
  orientation?: Side;
  /** In analysis, every rule set is shown. */
  isAnalysis?: boolean;
}

const ExplanationDialog = lazyDialog(
  async () => (await import('./explanation-dialog.tsx')).ExplanationDialog,
);

const shown = signal<VNode>();

/** Explains the game as it stands now, even if it goes on while the explanation is open. */
export function showExplanation(game: Game, options: ExplanationOptions = {}): void {
  const close = (): void => {
    shown.value = undefined;
  };
  shown.value = <ExplanationDialog game={game.clone()} {...options} onClose={close} />;
  onLeaving(close);
}

/** Whether there is a loop to explain. */
export function isRepeated(game: Game): boolean {
  return game.earlierOccurrences().length > 0;
}

export function ExplanationHost(): VNode | null {
  return shown.value ?? null;
}
