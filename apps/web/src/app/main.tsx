import '../base/ui/tokens.css';
import '../base/ui/base.css';
import { effect } from '@preact/signals';
import { options, render } from 'preact';
import { common } from '../base/i18n/common.ts';
import { language } from '../base/i18n/messages.ts';
import { LANGUAGE_TAGS } from '../base/preferences/language.ts';
import { settings } from '../base/preferences/settings.ts';
import { link, route } from '../base/router.ts';
import { unlockSoundOnGestures } from '../base/sound/sound.ts';
import { guardAgainstDoubleTaps } from '../base/ui/tap-guard.ts';
import { toast } from '../base/ui/toast.tsx';
import { liveGameCode } from '../game/live-games.ts';
import { followPieceSetting } from '../game/look.ts';
import { App } from './app.tsx';
import { watchStorage } from './storage-warnings.ts';
import { workOffline } from './updates.ts';

/** Background loading waits this long, so that it does not compete with drawing the board. */
const SETTLE_MS = 600;

effect(() => {
  document.documentElement.lang = LANGUAGE_TAGS[language.value];
  document.documentElement.dataset.appearance = settings.value.appearance;
  document.title = common('appName');
});

// Whoever closed the page during an online game has little time to get back to it.
const code = liveGameCode();
if (code && route.peek().path[0] !== 'room') {
  const run = (): void => location.assign(link(`room/${code}`));
  toast(common('online'), { action: { label: common('backToGame'), run } });
}

// Drawing gets a task of its own, so that a move and its redrawing do not add up to a long one.
options.debounceRendering = (draw) => setTimeout(draw);

watchStorage();
guardAgainstDoubleTaps();
unlockSoundOnGestures();
void followPieceSetting().then(() => {
  render(<App />, document.body);
  setTimeout(() => {
    // Without the book, the computer still plays.
    import('../game/engine/book.ts').catch(() => {});
    void workOffline();
  }, SETTLE_MS);
});
