import { NOTATIONS } from '@xq/notation/moves';
import { RULE_SET_NAMES, START_FEN } from '@xq/rules';
import { InvalidArgumentError, Option } from 'commander';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

/** `startpos` stands for the usual start wherever a FEN is taken. */
export function readFen(text: string): string {
  return text === 'startpos' ? START_FEN : text;
}

export function fenOption(): Option {
  return new Option('--fen <fen>', 'the position')
    .argParser(readFen)
    .default(START_FEN, 'the start');
}

export function notationOption(): Option {
  return new Option('--notation <name>', 'how moves are written')
    .choices(NOTATIONS)
    .default('chinese');
}

export function inputEncodingOption(): Option {
  return new Option(
    '--input-encoding <name>',
    'of the inputs, such as gb18030 or big5; detected by default',
  ).argParser((name) => {
    try {
      return new TextDecoder(name).encoding;
    } catch {
      throw new InvalidArgumentError(
        'Expected an encoding such as utf-8, gb18030, big5 or utf-16le.',
      );
    }
  });
}

export function rulesOption(): Option {
  return new Option('--rules <name>', 'the rule set').choices(RULE_SET_NAMES).default('standard');
}

export function examples(...lines: string[]): string {
  return `\n${lines.length > 1 ? 'Examples' : 'Example'}:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}
