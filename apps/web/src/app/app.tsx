import type { ComponentType, VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { common } from '../base/i18n/common.ts';
import { link, route } from '../base/router.ts';
import { QuestionHost } from '../base/ui/dialog.tsx';
import { Icon } from '../base/ui/icon.tsx';
import { ToastHost } from '../base/ui/toast.tsx';
import { PlayScreen } from '../features/play/play-screen.tsx';
import { Failure, lazy } from './lazy.tsx';
import { t } from './messages.ts';
import './app.css';

const SECTIONS = ['play', 'online', 'analysis', 'library', 'guide', 'settings'] as const;
type Section = (typeof SECTIONS)[number];

/** By the first part of the address. */
const SCREENS = new Map<string, [Section, ComponentType]>([
  [
    'online',
    ['online', lazy(async () => (await import('../features/online/lobby-screen.tsx')).LobbyScreen)],
  ],
  [
    'room',
    ['online', lazy(async () => (await import('../features/online/room-screen.tsx')).RoomScreen)],
  ],
  [
    'game',
    [
      'analysis',
      lazy(
        async () => (await import('../features/analysis/online-game-screen.tsx')).OnlineGameScreen,
      ),
    ],
  ],
  [
    'analysis',
    [
      'analysis',
      lazy(async () => (await import('../features/analysis/analysis-screen.tsx')).AnalysisScreen),
    ],
  ],
  [
    'editor',
    [
      'analysis',
      lazy(async () => (await import('../features/analysis/editor-screen.tsx')).EditorScreen),
    ],
  ],
  [
    'library',
    ['library', lazy(async () => (await import('../features/games/games-screen.tsx')).GamesScreen)],
  ],
  [
    'guide',
    ['guide', lazy(async () => (await import('../features/guide/guide-screen.tsx')).GuideScreen)],
  ],
  [
    'settings',
    [
      'settings',
      lazy(async () => (await import('../features/settings/settings-screen.tsx')).SettingsScreen),
    ],
  ],
]);

function Guarded({ Screen }: { Screen: ComponentType }): VNode {
  const [error, reset] = useErrorBoundary((caught) => console.error(caught));
  useLayoutEffect(() => void (error && reset()), [route.value]);
  return error ? <Failure /> : <Screen />;
}

/** Finding a font for Chinese takes a phone long enough to be felt, so it is not left to the first move. */
function FontPrimer(): VNode {
  return (
    <div class="visually-hidden font-primer" aria-hidden="true">
      <span />
      <b />
      <i />
    </div>
  );
}

export function App(): VNode {
  const [name] = route.value.path;
  const [current, Screen] = SCREENS.get(name) ?? ['play', PlayScreen];
  return (
    <div class="app">
      <nav aria-label={t('sections')}>
        {SECTIONS.map((section) => (
          <a
            key={section}
            href={link(section === 'play' ? '' : section)}
            aria-current={section === current ? 'page' : undefined}
          >
            <Icon shape={section} />
            <span>{common(section)}</span>
          </a>
        ))}
      </nav>
      <main key={name} tabIndex={current === 'guide' ? 0 : undefined}>
        <Guarded Screen={Screen} />
      </main>
      <FontPrimer />
      <QuestionHost />
      <ToastHost />
    </div>
  );
}
