import { Game, type MoveKind } from '@xq/rules';
import '@xq/rules/china';
import { readJsonLines } from '../data.ts';
import { type Diagram, judgeDiagrams } from './arbitration.ts';
import type { Suite } from './suite.ts';

/** The rule book's word for each move of the first loop. An offer of exchange is an idle move. */
const KINDS = {
  check: 'check',
  mate: 'mate-threat',
  chase: 'chase',
  exchange: 'idle',
  idle: 'idle',
} satisfies Record<string, MoveKind>;

interface LabelledDiagram extends Diagram {
  labels?: (keyof typeof KINDS)[];
}

/** The agreement that the docs and the page state. */
const LEAST_AGREEING_LABELS = 254;

export const chinaSuite: Suite = {
  name: 'arbitration-china',
  run() {
    const diagrams = readJsonLines<LabelledDiagram>('arbitration-china.jsonl');
    // A reason follows from the moves' names, which are counted apart.
    const verdicts = diagrams.map((diagram) => ({ ...diagram, kind: undefined }));
    const { passed, failures } = judgeDiagrams(verdicts, 'china');
    const agreements = diagrams.flatMap(({ fen, moves, labels = [] }) => {
      const game = new Game(fen, { rules: 'china' });
      for (const move of moves.slice(0, labels.length)) game.play(move);
      return game.nameMoves(labels.length).map(({ kind }, at) => kind === KINDS[labels[at]]);
    });
    const agreeing = agreements.filter(Boolean).length;
    if (agreeing < LEAST_AGREEING_LABELS)
      failures.push(`fewer than ${LEAST_AGREEING_LABELS} labels agree`);
    return { passed, failures, note: `${agreeing} of ${agreements.length} labels agree` };
  },
};
