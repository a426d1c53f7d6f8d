import type { ComponentType, VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { common } from '../i18n/common.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import { QuestionHost } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { ToastHost } from '../ui/toast.tsx';
import { Failure, lazy } from './lazy.tsx';
import { t } from './messages.ts';
import { link, route } from './router.ts';
import './app.css';

const SECTIONS = ['play', 'online', 'analysis', 'library', 'guide', 'settings'] as const;
type Section = (typeof SECTIONS)[number];

/** By the first part of the address. */
const SCREENS = new Map<string, [Section, ComponentType]>([
  [
    'online',
    ['online', lazy(async () => (await import('../online/lobby-screen.tsx')).LobbyScreen)],
  ],
  ['room', ['online', lazy(async () => (await import('../online/room-screen.tsx')).RoomScreen)]],
  [
    'game',
    ['analysis', lazy(async () => (await import('../online/finished-screen.tsx')).FinishedScreen)],
  ],
  [
    'analysis',
    [
      'analysis',
      lazy(async () => (await import('../analysis/analysis-screen.tsx')).AnalysisScreen),
    ],
  ],
  [
    'editor',
    ['analysis', lazy(async () => (await import('../analysis/editor-screen.tsx')).EditorScreen)],
  ],
  [
    'library',
    ['library', lazy(async () => (await import('../library/library-screen.tsx')).LibraryScreen)],
  ],
  ['guide', ['guide', lazy(async () => (await import('../guide/guide-screen.tsx')).GuideScreen)]],
  [
    'settings',
    [
      'settings',
      lazy(async () => (await import('../settings/settings-screen.tsx')).SettingsScreen),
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
