import { fromOf, moveOf, toOf } from '../../core/board.ts';
import { moveName } from '../../core/iccs.ts';
import type { Position } from '../../core/position.ts';
import type { NamedMove } from '../../named-move.ts';
import { atPly } from '../../occurrences.ts';
import { checksOf, nameLastMove } from '../asian-names.ts';
import { placedPiece } from '../piece-lists.ts';
import { type Classified, classify } from './classify.ts';
import { type View, viewOf } from './view.ts';

const REMEMBERED_MOVES = 256;

/** Names a game's moves by China's rules. It remembers them, since a repetition asks again. */
export class MoveNamer {
  private readonly position: Position;
  private readonly known: Map<string, Classified> = new Map();

  constructor(position: Position) {
    this.position = position;
  }

  viewAt(ply: number): View {
    const { position } = this;
    return atPly(position, ply, () => viewOf(position, position.moveAt(ply)));
  }

  /** Classifies a move that gives no check. */
  classify({ key, squares, move }: View): Classified {
    const classified = this.known.get(key) ?? classify(squares, move);
    if (this.known.size >= REMEMBERED_MOVES) this.known.clear();
    this.known.set(key, classified);
    return classified;
  }

  /** Names the move that was played from a ply. */
  name(ply: number): NamedMove {
    const { position } = this;
    const view = position.inCheck(ply + 1) ? undefined : this.viewAt(ply);
    return atPly(position, ply + 1, () => {
      if (!view) return nameLastMove(position, checksOf(position));
      const { kind, threats } = this.classify(view);
      const { turn } = view;
      return {
        ...nameLastMove(position, []),
        kind,
        threats: threats.map(({ square, line, terms }) => ({
          victim: placedPiece(position, position.board[turn(square)]),
          line: line.map((move) => moveName(moveOf(turn(fromOf(move)), turn(toOf(move))))),
          ...terms,
        })),
      };
    });
  }
}
