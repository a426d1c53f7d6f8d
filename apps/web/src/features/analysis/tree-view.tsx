import type { GameRecord, RecordedMove } from '@xq/notation';
import { formatMoves, type Notation } from '@xq/notation/moves';
import { Game, parseFen } from '@xq/rules';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { notation } from '../../game/look.ts';
import { splitComment } from './drawn-arrows.ts';
import { t } from './messages.ts';
import type { Study } from './study.ts';
import { countMoves, type Path } from './tree.ts';

const NAG_MARKS = ['', '!', '?', '!!', '??', '!?', '?!'];
/** In a larger tree, a variation shows only its first move until the cursor enters it. */
const UNFOLDED_MOVES = 600;
/** Of a longer line, only so many plies either side of the cursor are drawn. */
const REACH = 400;

interface Spelt {
  texts: string[];
  /** By index, where a move has variations: the position before it. */
  forks: Map<number, string>;
}

/** Spells each line once, when it is first drawn. */
function speller(style: Notation): (line: RecordedMove[], fen: string) => Spelt {
  const known = new WeakMap<RecordedMove[], Spelt>();
  return (line, fen) => {
    let spelt = known.get(line);
    if (spelt) return spelt;
    spelt = {
      texts: formatMoves(
        fen,
        line.map(({ move }) => move),
        style,
      ),
      forks: new Map(),
    };
    const game = new Game(fen);
    for (const [index, { move, variations }] of line.entries()) {
      if (variations) spelt.forks.set(index, game.fen());
      game.play(move);
    }
    known.set(line, spelt);
    return spelt;
  };
}

function Comment({ of }: { of: Pick<GameRecord, 'comment'> }): VNode | null {
  const { text } = splitComment(of.comment);
  return text ? <span class="tree-comment">{text}</span> : null;
}

export function TreeView({ study }: { study: Study }): VNode {
  const record = study.record.value;
  const visited = study.line.value;
  const spell = useMemo(() => speller(notation.value), [notation.value]);
  const isSmall = useMemo(() => countMoves(record.moves) <= UNFOLDED_MOVES, [record]);
  const { turn, moveNumber } = useMemo(() => parseFen(record.fen), [record.fen]);
  const container = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => container.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }),
    [visited.at(-1)],
  );

  /** `first` is the path to the line's first move. */
  const drawLine = (line: RecordedMove[], fen: string, first: Path): VNode[] => {
    const start = first.length - 1;
    const isOpen = start === 0 && first[0] === 0 ? true : isSmall || visited[start] === line[0];
    const shown = isOpen ? line : line.slice(0, 1);
    const { texts, forks } = spell(shown, fen);
    const centre = Math.max(
      0,
      visited.findLastIndex((move, ply) => move === line[ply - start]) - start,
    );
    return shown.flatMap((entry, index) => {
      if (Math.abs(index - centre) > REACH) return [];
      const ply = start + index + (turn === 'black' ? 1 : 0);
      const number = `${moveNumber + (ply >> 1)}${ply % 2 === 0 ? '.' : '…'}`;
      const pathTo = (plies: number): Path => first.concat(Array(plies).fill(0));
      const isCurrent = entry === visited.at(-1);
      const variations = (isOpen && entry.variations) || [];
      return [
        <button
          key={`move ${index}`}
          type="button"
          aria-current={isCurrent ? 'step' : undefined}
          tabIndex={isCurrent ? 0 : -1}
          data-nag={entry.nags?.[0]}
          onClick={() => study.goTo(pathTo(index))}
        >
          {(ply % 2 === 0 || index === 0 || line[index - 1].variations) && <small>{number}</small>}
          {texts[index] + (entry.nags ?? []).map((nag) => NAG_MARKS[nag] ?? '').join('')}
          {shown.length < line.length && ' …'}
        </button>,
        <Comment key={`comment ${index}`} of={isOpen ? entry : {}} />,
        ...variations.map((variation, choice) => (
          <div key={`variation ${index} ${choice}`} class="variation">
            {drawLine(variation, forks.get(index) ?? fen, pathTo(index).with(-1, choice + 1))}
          </div>
        )),
      ];
    });
  };

  return (
    <div ref={container} class="tree">
      <Comment of={record} />
      {record.moves.length === 0 ? (
        <p class="soft">{t('explore')}</p>
      ) : (
        drawLine(record.moves, record.fen, [0])
      )}
    </div>
  );
}
