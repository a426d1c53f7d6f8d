import type { Notation } from '@xq/notation/moves';
import {
  explainOutcome,
  Game,
  type Outcome,
  RULE_SET_NAMES,
  RULE_SETS,
  type RuleSet,
  type RuleSetName,
} from '@xq/rules';
import { explainRepetition } from '@xq/rules/explain';
import { Command } from 'commander';
import { playMoves } from '../moves.ts';
import { examples, fenOption, notationOption, readFen, rulesOption } from '../options.ts';
import { describeRepetition, describeWarning, repetitionJson } from '../repetition-text.ts';

interface Options {
  fen: string;
  moves?: string[];
  rules: RuleSetName;
  openingClause?: boolean;
  compare?: boolean;
  notation: Notation;
  json?: boolean;
}

function ruleSetOf(name: RuleSetName, { openingClause }: Options): RuleSet {
  return name === 'china' && openingClause
    ? { ...RULE_SETS.china, openingClause }
    : RULE_SETS[name];
}

/** The moves that only a cap forbids. */
function refusedMoves(game: Game): { move: string; code: string; reason: string }[] {
  return new Game(game.fen()).legalMoves().flatMap((move) => {
    const error = game.whyIllegal(move);
    return error ? [{ move, code: error.code, reason: error.reason }] : [];
  });
}

/** The first outcome of a game whose record may go on past it. */
function firstOutcome(played: Game): { ply: number; outcome: Outcome } | undefined {
  const game = played.clone();
  let first: { ply: number; outcome: Outcome } | undefined;
  do {
    const outcome = game.outcome();
    if (outcome) first = { ply: game.ply(), outcome };
  } while (game.undo());
  return first;
}

function judge(words: string[], options: Options): void {
  if (options.openingClause && options.rules !== 'china' && !options.compare) {
    throw new Error("--opening-clause belongs to China's rules: add --rules china");
  }
  // An unquoted FEN comes as several arguments.
  const text = [...words, ...(options.moves ?? [])].join(' ');
  const fen =
    /^\s*(startpos|\S+\/\S+(?:\s+[wrb](?=\s|$))?(?:\s+-){0,2}(?:\s+\d{1,3}(?=\s|$)){0,2})/.exec(
      text,
    );
  const game = playMoves(
    fen ? readFen(fen[1]) : options.fen,
    [text.slice(fen?.[0].length)],
    ruleSetOf(options.rules, options),
    options.compare,
  );
  const outcome = game.outcome();
  const first = firstOutcome(game);
  const earlier = first && first.ply < game.ply() ? first : undefined;
  const losing = (outcome ? [] : game.legalMoves()).flatMap((move) => {
    const forfeit = game.forfeitAfter(move);
    return forfeit ? [{ move, reply: forfeit.reply }] : [];
  });
  const forfeiting = losing.filter(({ reply }) => !reply).map(({ move }) => move);
  const claimable = losing.filter(({ reply }) => reply);
  const warning = game.warning();
  const refused = refusedMoves(game);
  const reports = (options.compare ? RULE_SET_NAMES : [options.rules]).flatMap((rules) => {
    const report = explainRepetition(game, ruleSetOf(rules, options));
    return report ? [{ rules, report }] : [];
  });
  const explanation = outcome
    ? explainOutcome(outcome)
    : `The game goes on, with ${game.turn()} to move.`;
  if (options.json) {
    const position = { fen: game.fen(), ply: game.ply(), rules: options.rules };
    console.log(
      JSON.stringify({
        outcome: outcome ?? null,
        explanation,
        ...position,
        forfeiting,
        claimable,
        earlier,
        warning,
        refused,
        repetition: reports.map(({ rules, report }) => repetitionJson(rules, report)),
      }),
    );
    return;
  }
  console.log(explanation);
  if (warning) console.log(describeWarning(warning));
  for (const { move, reason } of refused) console.log(`${move} is refused: ${reason}.`);
  if (forfeiting.length > 0) console.log(`These moves would forfeit: ${forfeiting.join(' ')}`);
  for (const { move, reply } of claimable)
    console.log(`${move} would forfeit to the reply ${reply}, which completes a repetition.`);
  if (earlier)
    console.log(`It was already over at ply ${earlier.ply}. ${explainOutcome(earlier.outcome)}`);
  if (reports.length > 0) console.log(`\n${describeRepetition(game, reports, options.notation)}`);
  else if (options.compare)
    console.log('The last position has not stood before, so there is no repetition to compare.');
}

export const judgeCommand = new Command('judge')
  .description('rule on a position after some moves, and say why')
  .argument('[fen-and-moves...]', 'a FEN (or else the start), then moves in any notation')
  .addOption(fenOption())
  .option('--moves <moves...>', 'the moves')
  .addOption(rulesOption())
  .option('--opening-clause', "under China's rules: up to move 25, Red must vary from a draw")
  .option('--compare', 'put the repetition to every rule set')
  .addOption(notationOption())
  .option('--json', 'print the ruling as JSON')
  .addHelpText(
    'after',
    examples(
      'xq judge "3k5/9/9/9/9/9/9/9/R8/5K3 w" a1d1 d9e9 d1e1 e9d9 e1d1 d9e9 d1e1 e9d9 e1d1',
      'xq judge "4ka3/9/b4a3/9/6b2/9/6R2/9/3p1KCr1/9 w" g3e3 f9e8 e3g3 e8f9 --compare',
    ),
  )
  .action(judge);
