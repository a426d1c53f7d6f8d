// What the user hears and is told as a game goes on, the same on this device and online.
import { signal } from '@preact/signals';
import { type Game, opposite, type Side } from '@xq/rules';
import { playSound } from '../base/sound/sound.ts';
import { ask } from '../base/ui/dialog.tsx';
import { announce, toast } from '../base/ui/toast.tsx';
import { ruling } from './end-messages.ts';
import { endSentences, endTitle, rulingText } from './end-wording.ts';
import type { GameEnd } from './game-end.ts';
import { refusalText, spokenMove } from './wording.ts';

const CUE_MS = 1300;

/** Above zero while the 将军 seal shows; a new number presses it again. */
export const checkCue = signal(0);
let cueTimer: ReturnType<typeof setTimeout> | undefined;

function showCheckCue(): void {
  checkCue.value++;
  clearTimeout(cueTimer);
  cueTimer = setTimeout(() => {
    checkCue.value = 0;
  }, CUE_MS);
}

/** Sounds and announces the game's last move. One that ends the game is left to `reportEnd`. */
export function reportMove(game: Game): void {
  const last = game.history({ verbose: true }).at(-1);
  if (!last || game.outcome()) return;
  announce(spokenMove(game));
  if (last.check) showCheckCue();
  playSound(last.check ? 'check' : last.captured ? 'capture' : 'move');
}

/** `viewer` is the user's side, if they have one. */
export function reportEnd(game: Game, end: GameEnd, viewer?: Side): void {
  const lastMove = game.outcome() ? [spokenMove(game)] : [];
  announce([...lastMove, endTitle(end, viewer), ...endSentences(game, end)].join(' · '));
  playSound('end');
}

/** Says why the rules refuse a move. */
export function reportRefusal(game: Game, move: string): void {
  const text = refusalText(game, move);
  if (text) toast(text);
}

/** Asks first if the move would lose the game by repetition. Resolves to whether to play it. */
export async function confirmMove(
  game: Game,
  move: string,
  signal?: AbortSignal,
): Promise<boolean> {
  const outcome = game.repetitionAfter(move);
  if (outcome?.winner !== opposite(game.turn())) return true;
  const after = game.clone();
  after.play(move);
  return ask({
    title: ruling('forfeitTitle'),
    text: `${rulingText(after, outcome).join(' ')} ${ruling('forfeitAdvice')}`,
    confirm: ruling('playAnyway'),
    signal,
  });
}
