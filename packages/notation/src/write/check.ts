import { moveName, type Position } from '@xq/rules/core';
import { NotationError, quote } from '../errors.ts';
import { RESULT_CODES } from '../formats/binary-tree.ts';
import { checkLimit } from '../limits.ts';
import { requireLegal } from '../moves/format.ts';
import type { GameRecord, RecordedMove } from '../record.ts';
import { findTag, RESERVED_TAGS } from '../tags.ts';
import type { Loss } from './losses.ts';

export interface Checked {
  record: GameRecord;
  hasNags: boolean;
}

/** Plays through a record, and gives it as a reader would: with its texts trimmed, for one. */
export function checkRecord(record: GameRecord, position: Position, losses: Loss[]): Checked {
  let hasNags = false;
  let count = 0;
  const checkLine = (line: readonly RecordedMove[], nesting: number): RecordedMove[] => {
    checkLimit('nesting', nesting);
    const checked = line.map(({ move: iccs, comment, nags, variations }) => {
      checkLimit('moves', ++count);
      const move = requireLegal(position, iccs);
      const entry: RecordedMove = { move: moveName(move) };
      if (comment?.trim()) entry.comment = comment.trim();
      if (nags?.length) entry.nags = nags;
      hasNags ||= entry.nags !== undefined;
      const others = variations?.filter((other) => other.length > 0);
      if (others?.length) entry.variations = others.map((other) => checkLine(other, nesting + 1));
      position.makeMove(move);
      return entry;
    });
    for (let ply = 0; ply < line.length; ply++) position.unmakeMove();
    return checked;
  };
  const moves = checkLine(record.moves, 0);
  if (!RESULT_CODES.includes(record.result)) {
    const expected = 'use 1-0, 0-1, 1/2-1/2 or *';
    throw new NotationError(
      'unsupported',
      `${quote(String(record.result))} is no result: ${expected}`,
    );
  }

  const tags = new Map<string, string>();
  for (const [label, untrimmed] of Object.entries(record.tags)) {
    const value = untrimmed.trim();
    const name = findTag(label)?.pgn ?? label;
    if (value === '') continue;
    if (RESERVED_TAGS.includes(name) || tags.has(name) || !/^.{1,24}$/su.test(name)) {
      losses.push({ kind: 'bad-tag', text: label });
    } else tags.set(name, value);
  }
  return {
    record: {
      ...record,
      fen: position.fen(),
      tags: Object.fromEntries(tags),
      comment: record.comment?.trim() || undefined,
      moves,
    },
    hasNags,
  };
}
