import { computed, effect, signal } from '@preact/signals';
import { type PieceSet, traditional } from '@xq/board';
import type { Notation } from '@xq/notation/moves';
import { language } from '../base/i18n/messages.ts';
import { type Settings, settings } from '../base/preferences/settings.ts';

const LOADERS: Record<Settings['pieces'], () => Promise<PieceSet>> = {
  traditional: async () => traditional,
  simplified: async () => (await import('@xq/board/simplified')).simplified,
  pictures: async () => (await import('@xq/board/pictures')).pictures,
};

const LONGEST_WAIT_MS = 2000;

const pieceSet = signal(traditional);
const chosenPieces = computed(() => settings.value.pieces);

async function loadPieces(name: Settings['pieces']): Promise<void> {
  // Without a network, the set that is there is better than no board.
  const loaded = await LOADERS[name]().catch(() => pieceSet.peek());
  if (name === chosenPieces.peek()) pieceSet.value = loaded;
}

/** Follows the setting from now on. Resolves when the chosen pieces can be drawn, or are slow to come. */
export function followPieceSetting(): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    effect(() => void loadPieces(chosenPieces.value).then(resolve));
  });
}

const USUAL_NOTATIONS = { hans: 'chinese', hant: 'chinese', en: 'wxf', vi: 'vietnamese' } as const;

/** The notation that the user has chosen, or else the usual one for their language. */
export const notationSetting = computed(
  () => settings.value.notation ?? USUAL_NOTATIONS[language.value],
);

const COORDINATES = {
  chinese: 'traditional',
  wxf: 'wxf',
  vietnamese: 'wxf',
  iccs: 'iccs',
} as const;

/** The user's board, pieces and file numbers: spread it into `renderSvg` or `pieceSvg`. */
export const look = computed(() => ({
  theme: settings.value.board,
  pieceSet: pieceSet.value,
  coordinates: COORDINATES[notationSetting.value],
}));

/** The user's notation, for `formatMove`. */
export const notation = computed<Notation>(() => {
  const chosen = notationSetting.value;
  return chosen === 'chinese' && language.value === 'hant' ? 'traditional' : chosen;
});
