import { renderSvg, THEMES, type ThemeName } from '@xq/board';
import { pictures } from '@xq/board/pictures';
import { simplified } from '@xq/board/simplified';
import type { Game } from '@xq/rules';
import { Command, Option } from 'commander';
import { playMoves } from '../moves.ts';
import { examples, fenOption, readFen, wholeNumber } from '../options.ts';
import { writeWhole } from '../output.ts';

const PIECE_SETS = { traditional: undefined, simplified, pictures };

interface Options {
  fen: string;
  moves?: string[];
  format: 'svg' | 'text';
  text?: boolean;
  flip?: boolean;
  theme: ThemeName;
  pieces: keyof typeof PIECE_SETS;
  width: number;
  output?: string;
}

function textOf(game: Game, flip: boolean | undefined): string {
  const lines = game.ascii().split('\n');
  const turned = lines.map((line) => line.slice(0, 3) + [...line.slice(3)].reverse().join(''));
  const drawn = flip ? [...turned.slice(0, -1).reverse(), ...turned.slice(-1)] : lines;
  return [...drawn, `${game.turn()} to move`].join('\n');
}

function svgOf(game: Game, { flip, theme, pieces, width }: Options): string {
  const king = [...game.pieces()].find(
    ([, { role, side }]) => role === 'king' && side === game.turn(),
  );
  return renderSvg({
    pieces: game.pieces(),
    orientation: flip ? 'black' : 'red',
    lastMove: game.history().at(-1),
    check: game.inCheck() ? king?.[0] : undefined,
    pieceSet: PIECE_SETS[pieces],
    title: game.fen(),
    theme,
    width,
  });
}

export const diagramCommand = new Command('diagram')
  .description('draw a position as SVG or as text')
  .argument('[fen...]', 'the position; the start by default')
  .addOption(fenOption())
  .option('--moves <moves...>', 'played first, in any notation')
  .addOption(
    new Option('--format <name>', 'what to draw in').choices(['svg', 'text']).default('svg'),
  )
  .option('--text', 'the same as --format text')
  .option('--flip', 'put Black at the bottom')
  .addOption(new Option('--theme <name>', 'the board').choices(THEMES).default('maple'))
  .addOption(
    new Option('--pieces <name>', 'the set')
      .choices(Object.keys(PIECE_SETS))
      .default('traditional'),
  )
  .option('--width <pixels>', 'of the SVG', wholeNumber(16, 16_384), 720)
  .option('-o, --output <file>', 'instead of standard output')
  .addHelpText(
    'after',
    examples('xq diagram --moves h2e2 h9g7 -o opening.svg', 'xq diagram --text'),
  )
  .action(async (fen: string[], options: Options) => {
    const game = playMoves(
      fen.length > 0 ? readFen(fen.join(' ')) : options.fen,
      options.moves ?? [],
    );
    const isText = options.text || options.format === 'text';
    await writeWhole(
      options.output,
      `${isText ? textOf(game, options.flip) : svgOf(game, options)}\n`,
    );
  });
