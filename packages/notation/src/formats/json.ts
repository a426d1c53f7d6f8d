// Reads our own JSON games, and the lists of games and positions that other programs write.
import { NotationError, quote } from '../errors.ts';
import { checkLimit } from '../limits.ts';
import { fold } from '../moves/fold.ts';
import { addVariation, Draft, type DraftMove, joinComments } from '../read/draft.ts';
import { readResult } from '../read/results.ts';
import { findTag } from '../tags.ts';
import { drawingIn } from '../text/lines/drawing.ts';
import { fenWithin } from '../text/lines/positions.ts';
import {
  drawingOf,
  type Field,
  fieldsOf,
  gamesIn,
  isObject,
  type JsonObject,
  keyOf,
  movesField,
  moveTextOf,
  positionField,
} from './json-shapes.ts';
import { JSON_VERSION } from './json-write.ts';

/** Reads a text that a JSON value holds, such as a game's PGN. */
export type TextReader = (text: string) => Iterable<Draft>;

const GROUP_NAME = /^(?:tags|headers?|meta(?:data)?|info|players)$/i;
const COMMENT_KEY = /^(?:comment|desc(?:ription)?|notes?|hint|说明)$/;
const TURN_KEY = /^(?:turn|side(?:tomove)?|tomove|first|color)$/;
const TITLE_KEY = /^(?:name|名称|题目)$/;
const SIDE = /^(?:w|r|b|red|black|[红紅黑]方?)$/i;
/** A list, one object with a line for each field, or one whose first line opens a list. */
const DOCUMENT_STARTS = [
  /^\s*\[[\s[]*(?:\{\s*"[^"]+"\s*:|"[^"]*(?:"\s*[,\]]|$))/,
  /^\s*\{[ \t\r]*\n\s*"[^"]+"\s*:/,
  /^\s*\{\s*"[^"]+"\s*:[^\n]*[[{,][ \t\r]*\n(?!\{)/,
];

function expect(holds: boolean, what: string): asserts holds {
  if (!holds) throw new NotationError('damaged', `in the JSON, ${what}`);
}

function readLine(draft: Draft, line: unknown, nesting: number): DraftMove[] {
  checkLimit('nesting', nesting);
  expect(Array.isArray(line), 'a line of moves must be a list');
  // Some programs list a game by rounds.
  const items = line.flatMap((item) =>
    isObject(item) && 'red' in item ? [item.red, item.black || []].flat() : item,
  );
  return items.map((item: unknown) => {
    const entry = typeof item === 'string' ? { move: item } : item;
    expect(isObject(entry), 'a move must be text or an object');
    const { comment, nags, variations } = entry;
    const move = moveTextOf(entry);
    expect(typeof move === 'string', '"move" must be text');
    expect(comment === undefined || typeof comment === 'string', '"comment" must be text');
    expect(
      nags === undefined || (Array.isArray(nags) && nags.every(Number.isInteger)),
      '"nags" must be a list of numbers',
    );
    expect(variations === undefined || Array.isArray(variations), '"variations" must be a list');
    return {
      ...draft.newMove(fold(move).trim(), draft.line),
      comment,
      nags,
      variations: variations?.map((variation: unknown) => readLine(draft, variation, nesting + 1)),
    };
  });
}

function textOf(value: unknown): string {
  const items = Array.isArray(value) ? value : [value];
  return items.every((item) => typeof item !== 'object') ? items.join(', ') : JSON.stringify(value);
}

function isOwnTag({ path }: Field): boolean {
  return path.length === 2 && path[0] === 'tags';
}

/** Keeps a field that is neither the position nor the moves. */
function setField(draft: Draft, field: Field): void {
  const { path } = field;
  const text = textOf(field.value);
  const names = path.filter((name, at) => at === path.length - 1 || !GROUP_NAME.test(name));
  const key = keyOf(names.join(''));
  if (isOwnTag(field)) draft.setTag(path[1], text);
  else if (key === 'winner' && readResult(text) !== '*') draft.result = readResult(text);
  else if (/^(?:is)?(?:red|white)(?:tomove|first|turn)$/.test(key) && text === 'false')
    draft.firstMover = 'black';
  else if (COMMENT_KEY.test(key)) draft.comment = joinComments(draft.comment, text);
  else if (TURN_KEY.test(key) && SIDE.test(text))
    draft.firstMover = /^[b黑]/i.test(text) ? 'black' : 'red';
  else if (key !== 'file' && key !== 'version') {
    const tag = TITLE_KEY.test(key) ? 'Title' : findTag(key.replace(/(name|player)$/, ''))?.pgn;
    draft.setTag(tag && !draft.tags.has(tag) ? tag : names.join('.'), text);
  }
}

function readMoveText(draft: Draft, text: string, readText: TextReader): void {
  const [game, ...others] = readText(text);
  // A puzzle's answer may be given in words.
  if (!game && draft.fen !== undefined) {
    draft.comment = joinComments(draft.comment, text);
    return;
  }
  expect(game !== undefined && others.length === 0, `${quote(text)} is not the moves of one game`);
  for (const [name, value] of [...game.reserved, ...game.tags]) draft.setTag(name, value);
  for (const move of game.moves) draft.moves.push(move);
  for (const fault of game.faults) draft.faults.push({ ...fault, line: draft.line });
  if (game.comment) draft.comment = joinComments(draft.comment, game.comment);
  if (game.result !== '*') draft.result = game.result;
}

function readPosition(draft: Draft, { key, value, path }: Field): void {
  if (typeof value === 'string') {
    const fen = key === 'fen' && !value.includes(':') ? value : (fenWithin(value) ?? value);
    draft.setTag('FEN', fen.trim() === 'startpos' ? '' : fen);
    return;
  }
  const [position, fault] = drawingIn(drawingOf(value) ?? '', draft.line ?? 1) ?? [];
  if (position?.kind !== 'tag' || fault) {
    throw new NotationError('bad-position', `in the JSON, "${path.join('.')}" is no FEN`);
  }
  draft.setTag('FEN', position.value);
}

function readMoves(draft: Draft, { key, value }: Field, readText: TextReader): void {
  if (typeof value === 'string') {
    readMoveText(draft, value, readText);
    return;
  }
  // Several solutions are a main line and its alternatives.
  const isSeveral =
    /^(?:solution|answer)s$/.test(key) && Array.isArray(value) && value.every(Array.isArray);
  const [main = [], ...others] = (isSeveral ? value : [value]).map((line) =>
    readLine(draft, line, 0),
  );
  for (const move of main) draft.moves.push(move);
  for (const line of main.length > 0 ? others : []) addVariation(main[0], line);
}

function fill(draft: Draft, game: JsonObject, readText: TextReader): void {
  const { version = JSON_VERSION } = game;
  if (version !== JSON_VERSION && typeof version === 'number' && 'moves' in game) {
    throw new NotationError('unsupported', `JSON games of version ${version} are not known`);
  }
  const fields = [...fieldsOf(game)];
  // Whatever our own `tags` hold is a tag, even if it looks like a position or moves.
  const candidates = fields.filter((field) => !isOwnTag(field));
  const moves = movesField(candidates);
  const position = positionField(candidates, moves);
  expect(moves !== undefined || position !== undefined, 'a game has no moves and no position');
  for (const field of fields) {
    const isInTree = field.key === 'moves' && moves?.key === 'tree';
    if (field !== moves && field !== position && !isInTree) setField(draft, field);
  }
  if (position) readPosition(draft, position);
  if (moves) readMoves(draft, moves, readText);
}

/** `undefined` if the text is no JSON. A list that was edited by hand often ends with a comma. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/,(?=[ \t\r]*(?:\n\s*[\]}]|\s*$))/g, ''));
  } catch {
    return undefined;
  }
}

/** The games of a JSON text. `line` is where it stands, if it is one line of a longer text. */
export function* readJson(text: string, readText: TextReader, line?: number): Generator<Draft> {
  const parsed = parseJson(text.trim());
  for (const game of gamesIn(parsed)) {
    const draft = new Draft('json');
    draft.line = line;
    try {
      if (parsed === undefined)
        throw new NotationError('damaged', 'the JSON is malformed or cut short', [], 'cut-short');
      expect(isObject(game), 'a game must be an object');
      fill(draft, game, readText);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      draft.refuse(error, line);
    }
    yield draft;
  }
}

/** Whether a line is a JSON object, and not a PGN comment. */
export function isJsonLine(line: string): boolean {
  return /^\s*\{\s*"[^"]+"\s*:\s*["[{\dtfn-]/.test(line);
}

/** Whether a text begins like a JSON list, or like one object that is spread over several lines. */
export function isJsonDocument(head: string): boolean {
  return DOCUMENT_STARTS.some((start) => start.test(head));
}
