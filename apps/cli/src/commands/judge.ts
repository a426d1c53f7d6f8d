import { explainOutcome, type Game, type Outcome, type RuleSetName } from '@xq/rules';
import { Command } from 'commander';
import { playMoves } from '../moves.ts';
import { examples, fenOption, readFen, rulesOption } from '../options.ts';

interface Options {
  fen: string;
  moves?: string[];
  rules: RuleSetName;
  json?: boolean;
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
  // An unquoted FEN comes as several arguments.
  const text = [...words, ...(options.moves ?? [])].join(' ');
  const fen =
    /^\s*(startpos|\S+\/\S+(?:\s+[wrb](?=\s|$))?(?:\s+-){0,2}(?:\s+\d{1,3}(?=\s|$)){0,2})/.exec(
      text,
    );
  const game = playMoves(
    fen ? readFen(fen[1]) : options.fen,
    [text.slice(fen?.[0].length)],
    options.rules,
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
      }),
    );
    return;
  }
  console.log(explanation);
  if (forfeiting.length > 0) console.log(`These moves would forfeit: ${forfeiting.join(' ')}`);
  for (const { move, reply } of claimable)
    console.log(`${move} would forfeit to the reply ${reply}, which completes a repetition.`);
  if (earlier)
    console.log(`It was already over at ply ${earlier.ply}. ${explainOutcome(earlier.outcome)}`);
}

export const judgeCommand = new Command('judge')
  .description('rule on a position after some moves, and say why')
  .argument('[fen-and-moves...]', 'a FEN (or else the start), then moves in any notation')
  .addOption(fenOption())
  .option('--moves <moves...>', 'the moves')
  .addOption(rulesOption())
  .option('--json', 'print the ruling as JSON')
  .addHelpText(
    'after',
    examples('xq judge "3k5/9/9/9/9/9/9/9/R8/5K3 w" a1d1 d9e9 d1e1 e9d9 e1d1 d9e9 d1e1 e9d9 e1d1'),
  )
  .action(judge);
