// What the user hears and is told as a game goes on, the same on this device and online.
import { signal } from '@preact/signals';
import { formatMove } from '@xq/notation/moves';
import type { Game, Side } from '@xq/rules';
import { common } from '../base/i18n/common.ts';
import { paragraph } from '../base/i18n/messages.ts';
import { playSound } from '../base/sound/sound.ts';
import { ask } from '../base/ui/dialog.tsx';
import { announce, toast } from '../base/ui/toast.tsx';
import { ruling } from './end-messages.ts';
import { endSentences, endTitle, rulingText, warningText } from './end-wording.ts';
import type { GameEnd } from './game-end.ts';
import { notation } from './look.ts';
import { isRepeated, showExplanation } from './repetition/explanation.tsx';
import { refusalText, spokenMove } from './wording.ts';

const CUE_MS = 1300;

/** Above zero while the 将军 notice shows on the board; a new number restarts its animation. */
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
  announce([spokenMove(game), warningText(game)].filter(Boolean).join(' · '));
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
  const isCapped = game.whyIllegal(move)?.cap !== undefined && isRepeated(game);
  const action = isCapped
    ? { label: ruling('why'), run: () => showExplanation(game, { orientation: game.turn() }) }
    : undefined;
  if (text) toast(text, { action });
}

/**
 * Asks first if the move would lose by repetition, at once or to the opponent's reply. Resolves to
 * whether to play it. The question is withdrawn once `applies` is false.
 */
export async function confirmMove(
  game: Game,
  move: string,
  applies: () => boolean,
): Promise<boolean> {
  const forfeit = game.forfeitAfter(move);
  if (!forfeit) return true;
  const { reply, outcome } = forfeit;
  const after = game.clone();
  after.play(move);
  const claim =
    reply &&
    ruling('claim', {
      side: common(after.turn()),
      move: formatMove(after.fen(), reply, notation.value),
    });
  if (reply) after.play(reply);
  return ask({
    title: ruling(reply ? 'claimTitle' : 'forfeitTitle'),
    text: paragraph(claim, ...rulingText(after, outcome), ruling('forfeitAdvice')),
    confirm: ruling(reply ? 'playAnyway' : 'playAndLose'),
    applies,
  });
}
