// This tab's game, wired to the engine, the sounds and the browser's storage.
import { effect, signal, untracked } from '@preact/signals';
import type { RuleSetName } from '@xq/rules';
import { setGameInProgress } from '../../base/activity.ts';
import { common } from '../../base/i18n/common.ts';
import { storage, tabStorage } from '../../base/storage/safe-storage.ts';
import { toast } from '../../base/ui/toast.tsx';
import { chooseMove } from '../../game/engine/opponent.ts';
import { reportEnd, reportMove } from '../../game/feedback.ts';
import { isUnfinished } from '../../game/library/entry.ts';
import { library } from '../../game/library/library.ts';
import { t as words } from '../../game/messages.ts';
import { hasRules, loadRules, ruleSetNamed } from '../../game/rule-sets.ts';
import { freshMatch, Match, type MatchSetup } from './match.ts';
import { laterVersionOf, matchOf, saveToLibrary } from './match-entries.ts';
import { t } from './messages.ts';
import { DEFAULT_SETUP, GAME_FORMAT } from './saved-game.ts';
import { Session } from './session.ts';

const KEY = 'game';

// A tab keeps its own game through a reload; a new tab opens on the one that was played last.
const playedLast = storage.load(KEY, GAME_FORMAT);
const saved = tabStorage.load(KEY, GAME_FORMAT) ?? playedLast;
const isWaiting = saved !== undefined && !hasRules(saved.match.setup.rules);
/** Until the saved game's rules have come, the session holds an empty game that must not be shown. */
export const restoring = signal<'waiting' | 'failed' | undefined>(
  isWaiting ? 'waiting' : undefined,
);
export const flipped = signal(saved?.flipped ?? false);

function saveForReload(match: Match): void {
  const game = { match: match.save(), flipped: flipped.peek() };
  for (const area of [tabStorage, storage]) area.save(KEY, GAME_FORMAT, game);
}

function save(match: Match, isPlayedOn: boolean): void {
  saveForReload(match);
  void library.ready.then(() => {
    const { id } = match;
    saveToLibrary(match, isPlayedOn);
    if (match.id !== id) session.refresh();
  });
}

let dismissEngineError: (() => void) | undefined;

export const session: Session = new Session(
  new Match(saved && !isWaiting ? saved.match : freshMatch(DEFAULT_SETUP, Date.now())),
  {
    chooseMove,
    now: () => performance.now(),
    onChange(match, isPlayedOn) {
      dismissEngineError?.();
      save(match, isPlayedOn);
    },
    onMove: ({ game }) => reportMove(game),
    onEnd(match) {
      const end = match.end();
      if (end) reportEnd(match.game, end, match.players().side);
    },
    onEngineError() {
      const action = { label: common('retry'), run: () => session.refresh() };
      dismissEngineError = toast(t('engineFailed'), { sticky: true, action });
    },
  },
);
if (saved) tabStorage.save(KEY, GAME_FORMAT, saved);
if (isWaiting) {
  void loadRules(saved.match.setup.rules).then((isLoaded) => {
    if (isLoaded) session.adopt(new Match(saved.match));
    restoring.value = isLoaded ? undefined : 'failed';
  });
}

// These are missing from the library if version 1 saved them, or if storage was full.
void library.ready.then(async () => {
  for (const game of new Set([playedLast, saved])) {
    const match = game && (await loadRules(game.match.setup.rules)) && new Match(game.match);
    // Version 1 listed its finished games itself, so a missing one was deleted.
    if (match && (match.revision > 0 || !match.end())) saveToLibrary(match, false);
  }
});

effect(() => {
  const { match, moves, end } = session.snapshot.value;
  setGameInProgress('local', moves.length > 0 && !end);
  const later = laterVersionOf(match);
  if (later) untracked(() => session.adopt(later));
});

/** Puts another match on the board, and says where the unfinished one has gone. */
async function switchTo(next: Match): Promise<void> {
  const { match } = session.snapshot.peek();
  // Stops the old match's clock, and saves the time that it has left.
  session.refresh();
  flipped.value = false;
  session.start(next);
  await library.saved();
  const kept = library.get(match.id);
  if (!kept || !isUnfinished(kept) || match.game.ply() === 0) return;
  toast(t(library.isUnsaved(kept.id) ? 'unfinishedNotSaved' : 'keptUnfinished'), {
    action: { label: common('undo'), run: () => resumeGame(kept.id) },
  });
}

async function fetchRules(name: RuleSetName): Promise<boolean> {
  const isLoaded = await loadRules(name);
  if (!isLoaded) toast(words('rulesFailed'));
  return isLoaded;
}

export function startGame(setup: MatchSetup): void {
  const start = (): void => void switchTo(new Match(freshMatch(setup, Date.now())));
  if (hasRules(setup.rules)) start();
  else void fetchRules(setup.rules).then((isLoaded) => isLoaded && start());
}

export async function resumeGame(id: string): Promise<void> {
  await library.ready;
  if (id === session.snapshot.peek().match.id) return;
  const entry = library.get(id);
  if (!(await fetchRules(ruleSetNamed(entry?.rules)))) return;
  const match = entry && isUnfinished(entry) ? matchOf(entry) : undefined;
  if (match) await switchTo(match);
  else toast(t('cannotResume'));
}

export function flip(): void {
  flipped.value = !flipped.value;
  saveForReload(session.snapshot.peek().match);
}
