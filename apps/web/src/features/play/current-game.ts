// The game on this device, wired to the engine, the sounds and the browser's storage.
import { signal } from '@preact/signals';
import { resultOf } from '@xq/notation/tree';
import type { Side } from '@xq/rules';
import { setGameInProgress } from '../../base/activity.ts';
import { common } from '../../base/i18n/common.ts';
import { storage } from '../../base/storage/safe-storage.ts';
import { toast } from '../../base/ui/toast.tsx';
import { reportEnd, reportMove } from '../../game/feedback.ts';
import { dateTag, library } from '../../game/library/library.ts';
import { freshMatch, Match, type MatchSetup } from './match.ts';
import { t } from './messages.ts';
import { playerOf } from './names.ts';
import { DEFAULT_SETUP, GAME_FORMAT } from './saved-game.ts';
import { Session } from './session.ts';

const KEY = 'game';
/** A game that is given up for a new one is kept if it had got this far. */
const WORTH_KEEPING_PLIES = 10;

const saved = storage.load(KEY, GAME_FORMAT);
export const flipped = signal(saved?.flipped ?? false);

export function viewerOf({ setup }: Match): Side | undefined {
  return setup.mode === 'computer' ? setup.side : undefined;
}

/** Puts a match in the library, and gives its id there. */
export function shelve(match: Match): string {
  const { setup, startedAt } = match.save();
  const end = match.end();
  const nameOf = (side: Side): string => Object.values(playerOf(match, side)).join(' · ');
  const tags = { Date: dateTag(startedAt), Red: nameOf('red'), Black: nameOf('black') };
  const moves = match.moves().map((move) => ({ move }));
  const id = `game-${startedAt.toString(36)}-${moves.length}`;
  const record = { fen: match.game.startFen, tags, moves, result: resultOf(end) };
  const facts = {
    kind: setup.mode,
    rules: setup.rules,
    reason: end?.reason,
    side: viewerOf(match),
  };
  library.put({ id, savedAt: library.get(id)?.savedAt ?? Date.now(), record, ...facts });
  return id;
}

function noteProgress(match: Match): void {
  setGameInProgress('local', match.moves().length > 0 && !match.end());
}

function save(match: Match): void {
  noteProgress(match);
  storage.save(KEY, GAME_FORMAT, { match: match.save(), flipped: flipped.peek() });
}

export const session: Session = new Session(
  new Match(saved?.match ?? freshMatch(DEFAULT_SETUP, Date.now())),
  {
    chooseMove: async (request, stop) =>
      (await import('../../game/engine/opponent.ts')).chooseMove(request, stop),
    now: () => performance.now(),
    onChange: save,
    onMove: ({ game }) => reportMove(game),
    onEnd(match) {
      const end = match.end();
      if (end) reportEnd(match.game, end, viewerOf(match));
      if (match.moves().length > 0) shelve(match);
    },
    // A browser remembers a failed import until the page is loaded again.
    onEngineError: () =>
      toast(t('engineFailed'), {
        sticky: true,
        action: { label: common('retry'), run: () => location.reload() },
      }),
  },
);
noteProgress(session.snapshot.peek().match);

storage.watch(KEY, () => {
  const other = storage.load(KEY, GAME_FORMAT);
  if (other) session.adopt(new Match(other.match));
});

export function startGame(setup: MatchSetup): void {
  const { match, moves, end } = session.snapshot.peek();
  if (!end && moves.length >= WORTH_KEEPING_PLIES) {
    shelve(match);
    toast(t('keptUnfinished'));
  }
  flipped.value = false;
  session.start(new Match(freshMatch(setup, Date.now())));
}

export function flip(): void {
  flipped.value = !flipped.value;
  save(session.snapshot.peek().match);
}
