import { formatMoves } from '@xq/notation/moves';
import { parseFen } from '@xq/rules';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { notation } from './look.ts';
import { t } from './messages.ts';
import { Steps } from './steps.tsx';
import './move-list.css';

interface MoveListProps {
  fen: string;
  moves: readonly string[];
  /** How many of the moves the board shows. */
  ply: number;
  onSelect(ply: number): void;
  /** A line over the moves, such as the opening's name. */
  caption?: string;
  /** Shown in place of the moves until there are some. */
  placeholder?: ComponentChildren;
  /** A `MoveInput`. */
  children?: ComponentChildren;
}

function keepInView(list: HTMLElement): void {
  const current = list.querySelector<HTMLElement>('[aria-current]');
  const centre = (start = 0, size = 0, room = 0): number => start + (size - room) / 2;
  list.scrollTo({
    top: centre(current?.offsetTop, current?.offsetHeight, list.clientHeight),
    left: centre(current?.offsetLeft, current?.offsetWidth, list.clientWidth),
  });
}

/**
 * The moves with buttons and keys (←, →, Home, End) to step through them. In a panel only one line
 * high, it is a strip that scrolls sideways.
 */
export function MoveList(props: MoveListProps): VNode {
  const { fen, moves, ply, onSelect } = props;
  const list = useRef<HTMLOListElement>(null);
  const style = notation.value;
  const texts = useMemo(() => formatMoves(fen, moves, style), [fen, moves.join(), style]);
  const { turn, moveNumber } = useMemo(() => parseFen(fen), [fen]);
  const skipped = turn === 'black' ? 1 : 0;
  const rounds = Array.from({ length: Math.ceil((moves.length + skipped) / 2) }, (_, at) => at);

  const goTo = (target: number) => () => onSelect(Math.max(0, Math.min(moves.length, target)));
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    // It reports at once, after layout, and again whenever the phone is turned.
    const observer = new ResizeObserver(() => keepInView(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [ply, texts]);

  const cell = (index: number): VNode =>
    texts[index] === undefined ? (
      <span>{index < 0 && '…'}</span>
    ) : (
      <button
        type="button"
        aria-current={index === ply - 1 ? 'step' : undefined}
        tabIndex={index === Math.max(0, ply - 1) ? 0 : -1}
        onClick={goTo(index + 1)}
      >
        {texts[index]}
      </button>
    );

  return (
    <section class="moves card" aria-label={t('moves')}>
      {props.caption && <p class="moves-caption">{props.caption}</p>}
      {moves.length === 0 ? (
        <div class="moves-empty">{props.placeholder ?? t('noMoves')}</div>
      ) : (
        <ol ref={list}>
          {rounds.map((round) => (
            <li key={round}>
              <small>{moveNumber + round}</small>
              {cell(2 * round - skipped)}
              {cell(2 * round - skipped + 1)}
            </li>
          ))}
        </ol>
      )}
      <Steps canGoBack={ply > 0} canGoOn={ply < moves.length} onStep={(by) => goTo(ply + by)()} />
      {props.children}
    </section>
  );
}
