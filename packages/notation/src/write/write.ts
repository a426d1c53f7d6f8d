import { Position } from '@xq/rules/core';
import { NotationError, quote } from '../errors.ts';
import { reference } from '../escapes.ts';
import { DHTMLXQ_TAGS, writeDhtmlXq } from '../formats/dhtmlxq.ts';
import { writeJson } from '../formats/json-write.ts';
import { writePgn, writeText } from '../formats/pgn.ts';
import { writeXqf, XQF_TAGS } from '../formats/xqf.ts';
import { checkNotation, type Notation } from '../moves/format.ts';
import type { GameRecord } from '../record.ts';
import { checkRecord } from './check.ts';
import { encodeText, OUTPUT_ENCODINGS, type OutputEncoding } from './encode.ts';

/** A format that can be written. All but `xqf` are text, and can be joined into one file. */
export type OutputFormat = 'pgn' | 'text' | 'dhtmlxq' | 'xqf' | 'json';

/** Every `OutputFormat`. */
export const OUTPUT_FORMATS: readonly OutputFormat[] = ['pgn', 'text', 'dhtmlxq', 'xqf', 'json'];

/** Settings of `writeGame`. */
export interface WriteOptions {
  /** For PGN and text; Chinese by default. */
  notation?: Notation;
  /** For JSON: the value of its `file` field. */
  file?: string;
}

/** Settings of `writeGame` when it is to give text as bytes. */
export interface EncodedWriteOptions extends WriteOptions {
  /** Big5 has no simplified characters, so it takes traditional notation for Chinese. */
  encoding: OutputEncoding;
}

/** A written game. */
export interface Written<Data> {
  data: Data;
  /** What the format could not hold, in English. Empty if the data reads back equal. */
  losses: string[];
}

/** Writes one game. Throws a `NotationError` on an illegal move, and a `FenError` on a bad position. */
export function writeGame(
  game: GameRecord,
  format: OutputFormat,
  options: EncodedWriteOptions,
): Written<Uint8Array>;
export function writeGame(
  game: GameRecord,
  format: 'xqf',
  options?: WriteOptions,
): Written<Uint8Array>;
export function writeGame(
  game: GameRecord,
  format: Exclude<OutputFormat, 'xqf'>,
  options?: WriteOptions,
): Written<string>;
export function writeGame(
  game: GameRecord,
  format: OutputFormat,
  options?: WriteOptions,
): Written<string | Uint8Array>;
export function writeGame(
  game: GameRecord,
  format: OutputFormat,
  { notation = 'chinese', file, encoding }: Partial<EncodedWriteOptions> = {},
): Written<string | Uint8Array> {
  if (encoding !== undefined && !OUTPUT_ENCODINGS.includes(encoding)) {
    const message = `${quote(String(encoding))} is no encoding: use ${OUTPUT_ENCODINGS.join(', ')}`;
    throw new NotationError('unsupported', message);
  }
  const isBig5 = encoding === 'big5';
  const { data, losses } = write(
    game,
    format,
    isBig5 && notation === 'chinese' ? 'traditional' : notation,
    file,
  );
  if (encoding === undefined || typeof data !== 'string') return { data, losses };
  const lacking = new Set<string>();
  const bytes = encodeText(data, encoding, (character) => {
    if (format === 'json') return jsonEscape(character);
    lacking.add(character);
    return reference(character);
  });
  if (lacking.size > 0) {
    losses.push(
      `${encoding} lacks ${quote([...lacking].join(''))}, which other programs will show as numbers such as ${reference([...lacking][0])}`,
    );
  }
  return { data: bytes, losses };
}

function jsonEscape(character: string): string {
  return character.replace(
    /./gs,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function write(
  game: GameRecord,
  format: OutputFormat,
  notation: Notation,
  file: string | undefined,
): Written<string | Uint8Array> {
  checkNotation(notation);
  if (!OUTPUT_FORMATS.includes(format)) {
    const message = `${quote(String(format))} is no format: use ${OUTPUT_FORMATS.join(', ')}`;
    throw new NotationError('unsupported', message);
  }
  const position = Position.fromFen(game.fen);
  const losses: string[] = [];
  const { record, hasNags } = checkRecord(game, position, losses);
  if (format === 'pgn') return { data: writePgn(record, position, notation), losses };
  if (format === 'text') return { data: writeText(record, position, notation), losses };
  if (format === 'json') return { data: writeJson(record, file), losses };

  const [name, known] = format === 'xqf' ? ['XQF', XQF_TAGS] : ['DhtmlXQ', DHTMLXQ_TAGS];
  const unknown = Object.keys(record.tags).filter((tag) => !known.includes(tag));
  if (unknown.length > 0) losses.push(`${name} has no place for the tags ${unknown.join(', ')}`);
  if (hasNags) losses.push(`${name} has no place for marks such as ! and ?`);
  if (format === 'dhtmlxq')
    return { data: writeDhtmlXq(record, notation === 'traditional'), losses };
  if (!record.fen.endsWith(' 0 1')) losses.push("XQF has no place for the FEN's move counters");
  return { data: writeXqf(record, losses), losses };
}
