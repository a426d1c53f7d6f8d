import { type DiagramOptions, renderSvg } from '@xq/board';
import { formatMove, type Notation } from '@xq/notation/moves';
import { Game, type Role, START_FEN } from '@xq/rules';
import type { VNode } from 'preact';
import { language } from '../../base/i18n/messages.ts';
import { Card, Page } from '../../base/ui/page.tsx';
import { Drawing, PieceImage } from '../../game/drawing.tsx';
import { look, notation } from '../../game/look.ts';
import { arrowOf } from '../../game/position.ts';
import { roleName } from '../../game/wording.ts';
import { t } from './messages.ts';
import './guide.css';

interface Scene {
  fen: string;
  crop: DiagramOptions['crop'];
  /** The piece whose moves are marked. They come from the rules, so they cannot be drawn wrong. */
  selected?: string;
  /** Red's move, then Black's. */
  cycle?: string[];
}

const MOVES: Record<Role, Scene> = {
  king: { fen: '5k3/9/5a3/9/9/9/9/9/4K4/9', selected: 'e1', crop: ['c0', 'g4'] },
  advisor: { fen: '3k5/9/9/9/9/9/9/9/4A4/4K4', selected: 'e1', crop: ['c0', 'g4'] },
  elephant: { fen: '3k5/9/9/9/9/9/5N3/4B4/9/4K4', selected: 'e2', crop: ['c0', 'g4'] },
  horse: { fen: '3k5/9/9/9/9/9/4P4/4N4/9/4K4', selected: 'e2', crop: ['c0', 'g4'] },
  chariot: { fen: '3k5/9/9/9/9/9/9/2p2R3/9/4K4', selected: 'f2', crop: ['c0', 'g4'] },
  cannon: { fen: '3k5/9/9/9/9/2n6/2P6/9/2C6/4K4', selected: 'c1', crop: ['a0', 'e4'] },
  pawn: { fen: '3k5/9/9/4P4/9/9/9/9/9/4K4', selected: 'e6', crop: ['c3', 'g7'] },
};
const PALACE: Scene = { fen: '3k5/9/9/9/9/9/9/9/9/3AKA3', crop: ['c0', 'g4'] };
const RIVER: Scene = { fen: '3k5/9/9/2p3p2/9/9/2P3P2/9/9/4K4', crop: ['c3', 'g6'] };
const EXAMPLES = [
  ['h2e2', 'sideways'],
  ['b0c2', 'slanting'],
  ['i0i1', 'straight'],
] as const;
const FACING: Scene = { fen: '4k4/9/9/9/9/4N4/9/9/9/4K4', crop: ['a0', 'i9'] };
const CHECKING: Scene = {
  fen: '4k4/9/9/3R5/9/9/9/9/9/5K3',
  crop: ['b5', 'f9'],
  cycle: ['d6e6', 'e9d9'],
};
const CHASING: Scene = {
  fen: '4k4/2c6/9/1R7/9/9/9/9/9/5K3',
  crop: ['a5', 'e9'],
  cycle: ['b6c6', 'c8b8'],
};

function Diagram({ fen, crop, selected, cycle = [] }: Scene): VNode {
  const game = new Game(fen);
  const destinations = selected
    ? game.legalMoves({ from: selected }).map((move) => move.slice(2))
    : [];
  const arrows = cycle.map((move, index) => arrowOf(move, { color: index === 0 ? 'red' : 'blue' }));
  const svg = renderSvg({
    ...look.value,
    coordinates: 'none',
    pieces: game.pieces(),
    crop,
    selected,
    destinations,
    arrows,
  });
  return <Drawing svg={svg} alt="" />;
}

function Lesson({
  scene,
  title,
  text,
  role,
}: {
  scene: Scene;
  title: string;
  text: string;
  role?: Role;
}): VNode {
  return (
    <section class="card lesson">
      <Diagram {...scene} />
      <div>
        <h2>
          {role && <PieceImage piece={{ side: 'red', role }} />}
          {role && <PieceImage piece={{ side: 'black', role }} />}
          <span>{title}</span>
        </h2>
        <p class="soft">{text}</p>
      </div>
    </section>
  );
}

function ReadingMoves(): VNode {
  const svg = renderSvg({
    ...look.value,
    pieces: new Game().pieces(),
    arrows: EXAMPLES.map(([move]) => arrowOf(move)),
  });
  const notations = new Set<Notation>([
    notation.value,
    'wxf',
    language.value === 'hant' ? 'traditional' : 'chinese',
    'iccs',
  ]);
  return (
    <section class="card reading-moves">
      <Drawing svg={svg} alt="" />
      <div class="stack">
        <h2>{t('notationTitle')}</h2>
        <p class="soft">{t('notation')}</p>
        {EXAMPLES.map(([move, meaning]) => (
          <p key={move}>
            <b>{[...notations].map((each) => formatMove(START_FEN, move, each)).join(' · ')}</b>
            <br />
            {t(meaning)}
          </p>
        ))}
        <p class="soft">{t('wxf')}</p>
      </div>
    </section>
  );
}

export function GuideScreen(): VNode {
  const namesOf = (role: Role): string =>
    [...new Set([roleName({ side: 'red', role }), roleName({ side: 'black', role })])].join(' / ');
  return (
    <Page title={t('title')}>
      <p>{t('goal')}</p>
      <div class="columns">
        <Lesson scene={PALACE} title={t('palaceTitle')} text={t('palace')} />
        <Lesson scene={RIVER} title={t('riverTitle')} text={t('river')} />
        {(Object.keys(MOVES) as Role[]).map((role) => (
          <Lesson key={role} role={role} scene={MOVES[role]} title={namesOf(role)} text={t(role)} />
        ))}
        <Lesson scene={FACING} title={t('facingTitle')} text={t('facing')} />
      </div>
      <ReadingMoves />
      <div class="columns">
        <Card title={t('repetitionTitle')}>{t('repetition')}</Card>
        <Card title={t('drawsTitle')}>{t('draws')}</Card>
        <Lesson scene={CHECKING} title={t('checkTitle')} text={t('check')} />
        <Lesson scene={CHASING} title={t('chaseTitle')} text={t('chase')} />
      </div>
      <Card title={t('ruleBooksTitle')}>{t('ruleBooks')}</Card>
    </Page>
  );
}
