// Reads our own JSON games, and the lists of games and positions that other programs write.
import { NotationError, quote } from '../errors.ts';
import { checkLimit } from '../limits.ts';
import { fold } from '../moves/fold.ts';
import { writtenMove } from '../moves/syntax.ts';
import { Draft, type DraftMove, joinComments } from '../read/draft.ts';
import { findTag } from '../tags.ts';
import { findFen } from '../text/lines/positions.ts';
import { JSON_VERSION } from './json-write.ts';

type JsonObject = Record<string, unknown>;
/** Reads a text that a JSON value holds, such as a game's PGN. */
export type TextReader = (text: string) => Iterable<Draft>;

// Keys are compared in lower case, without separators.
const MOVES_KEY =
  /^(?:tree|(?:uci|iccs|wxf|solution|best)?moves|move(?:list|text)|solution|answer|(?:main)?line|pv|pgn|bestmove|steps|[着著走招解]法|棋[谱譜]|答案)$/;
const POSITION_KEY =
  /fen|^(?:init(?:ial)?|start(?:ing)?)?(?:position|pos|board|setup|layout)$|^(?:b?init|start|pieces|(?:初始)?局面|棋[盘盤])$/;
const LATER_POSITION_KEY = /final|end|last|current|after|result/;
const MOVE_KEYS = ['move', 'iccs', 'uci', 'wxf', 'san', 'notation', 'text'];
const DEEPEST_WRAPPER = 8;

function expect(holds: boolean, what: string): asserts holds {
  if (!holds) throw new NotationError('damaged', `in the JSON, ${what}`);
}

function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isFen(value: unknown): value is string {
  return typeof value === 'string' && findFen(value.trim())?.start === 0;
}

function keyOf(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

function moveTextOf(entry: JsonObject): unknown {
  const text = MOVE_KEYS.map((key) => entry[key]).find((value) => typeof value === 'string');
  return text ?? (typeof entry.from === 'string' ? `${entry.from}${entry.to}` : undefined);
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

/** An object's fields, with those of the objects inside it. Each has its own key and its path. */
function* fieldsOf(
  object: JsonObject,
  path: string[] = [],
): Generator<[string, unknown, string[]]> {
  checkLimit('nesting', path.length);
  for (const [name, value] of Object.entries(object)) {
    if (isObject(value)) yield* fieldsOf(value, [...path, name]);
    else if (value !== null && value !== '') yield [keyOf(name), value, [...path, name]];
  }
}

function isMoveList(value: unknown): boolean {
  const words = typeof value === 'string' ? value.trim().split(/[\s,]+/) : value;
  const isMove = (word: unknown): boolean =>
    typeof word === 'string' &&
    /\D.*\d|[^\0-\x7f]/.test(word) &&
    word.length > 3 &&
    writtenMove(fold(word)) !== undefined;
  return Array.isArray(words) && words.length > 0 && words.every(isMove);
}

function setField(draft: Draft, path: readonly string[], value: unknown): void {
  const isPlain = (item: unknown): boolean => typeof item !== 'object';
  const text =
    Array.isArray(value) && value.every(isPlain)
      ? value.join(', ')
      : isPlain(value)
        ? String(value)
        : JSON.stringify(value);
  const names = path.filter(
    (name, at) =>
      at === path.length - 1 || !/^(tags|headers?|meta(data)?|info|players)$/i.test(name),
  );
  const key = keyOf(names.join(''));
  const isOwnTag = path.length === 2 && path[0] === 'tags';
  if (isOwnTag) draft.setTag(path[1], text);
  else if (/^(comment|desc(ription)?|notes?|hint|说明)$/.test(key))
    draft.comment = joinComments(draft.comment, text);
  else if (
    /^(turn|side(tomove)?|tomove|first|color)$/.test(key) &&
    /^(w|r|b|red|black|[红紅黑]方?)$/i.test(text)
  ) {
    draft.firstMover = /^[b黑]/i.test(text) ? 'black' : 'red';
  } else if (key !== 'file' && key !== 'version') {
    const tag = /^(name|名称)$/.test(key)
      ? 'Title'
      : findTag(key.replace(/(name|player)$/, ''))?.pgn;
    draft.setTag(tag && !draft.tags.has(tag) ? tag : names.join('.'), text);
  }
}

function readMoveText(draft: Draft, text: string, readText: TextReader): void {
  const [game, ...others] = readText(text);
  expect(game !== undefined && others.length === 0, `${quote(text)} is not the moves of one game`);
  for (const [name, value] of [...game.reserved, ...game.tags]) draft.setTag(name, value);
  for (const move of game.moves) draft.moves.push(move);
  for (const fault of game.faults) draft.faults.push({ ...fault, line: draft.line });
  if (game.comment) draft.comment = joinComments(draft.comment, game.comment);
  if (game.result !== '*') draft.result = game.result;
}

function fill(draft: Draft, game: JsonObject, readText: TextReader): void {
  const { version = JSON_VERSION } = game;
  if (version !== JSON_VERSION && typeof version === 'number' && 'moves' in game) {
    throw new NotationError('unsupported', `JSON games of version ${version} are not known`);
  }
  // Whatever our own `tags` hold is a tag, even if it looks like a position or moves.
  const fields = [...fieldsOf(game)];
  const candidates = fields.filter(([, , path]) => path.length === 1 || path[0] !== 'tags');
  const named = candidates.filter(
    ([key, value]) => MOVES_KEY.test(key) && typeof value !== 'number',
  );
  const moves =
    named.find(([key]) => key === 'tree') ??
    named.find(([key]) => key === 'moves') ??
    named.at(0) ??
    candidates.find(([key, value]) => key !== 'comment' && key !== 'file' && isMoveList(value));
  const fens = candidates.filter(
    ([key, value]) => isFen(value) && !(moves && LATER_POSITION_KEY.test(key)),
  );
  const position =
    fens.find(([key]) => /init|start|begin/.test(key)) ??
    fens.find(([key]) => key === 'fen') ??
    fens.at(0) ??
    candidates.find(
      ([key, value, path]) =>
        [key, keyOf(path[0])].some((name) => POSITION_KEY.test(name)) &&
        !LATER_POSITION_KEY.test(key) &&
        (typeof value === 'object' ||
          (typeof value === 'string' &&
            (key === 'fen' ||
              !/^[\d\s:TZ.-]{1,30}$|^(start|standard|default|normal)$/i.test(value)))),
    );
  expect(moves !== undefined || position !== undefined, 'a game has no moves and no position');
  for (const field of fields) {
    if (field !== moves && field !== position && !(field[0] === 'moves' && moves?.[0] === 'tree'))
      setField(draft, field[2], field[1]);
  }
  if (position) {
    const [, value, path] = position;
    if (typeof value !== 'string')
      throw new NotationError('bad-position', `in the JSON, "${path.join('.')}" is no FEN`);
    draft.setTag('FEN', value.trim() === 'startpos' ? '' : value);
  }
  if (typeof moves?.[1] === 'string') readMoveText(draft, moves[1], readText);
  else for (const move of readLine(draft, moves?.[1] ?? [], 0)) draft.moves.push(move);
}

function holdsGames(value: unknown, depth: number): boolean {
  if (depth > DEEPEST_WRAPPER || typeof value !== 'object' || value === null) return isFen(value);
  return Object.entries(value).some(
    ([name, inner]) =>
      (MOVES_KEY.test(keyOf(name)) && typeof inner !== 'number') || holdsGames(inner, depth + 1),
  );
}

/** The games in a value: itself, or those in the lists and maps that it wraps. */
function* gamesIn(value: unknown, depth: number = 0): Generator<unknown> {
  if (isMoveList(value)) yield { moves: value };
  else if (typeof value === 'string')
    yield isFen(value) && !/ moves /.test(value) ? { fen: value } : { moves: value };
  else if (Array.isArray(value) && depth < DEEPEST_WRAPPER)
    for (const item of value) yield* gamesIn(item, depth + 1);
  else if (!isObject(value)) yield value;
  else {
    const entries = Object.entries(value);
    const isGame = entries.some(
      ([name, inner]) =>
        (MOVES_KEY.test(keyOf(name)) && typeof inner !== 'number') ||
        (POSITION_KEY.test(keyOf(name)) && !(Array.isArray(inner) && holdsGames(inner, 0))),
    );
    const inner = isGame ? [] : entries.filter(([, item]) => holdsGames(item, depth));
    if (
      inner.length === 0 ||
      (inner.length === 1 && !Array.isArray(inner[0][1]) && !isObject(inner[0][1]))
    )
      yield value;
    else {
      for (const [name, item] of inner) {
        const isMap = inner.length > 1 && !Array.isArray(item);
        for (const game of gamesIn(item, depth + 1))
          yield isMap && isObject(game) ? { name, ...game } : game;
      }
    }
  }
}

/** The games of a JSON text. `line` is where it stands, if it is one line of a longer text. */
export function* readJson(text: string, readText: TextReader, line?: number): Generator<Draft> {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text.trim().replace(/,$/, ''));
  } catch {
    parsed = undefined;
  }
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
  return /^\s*(?:\[[\s[]*(?:\{\s*"[^"]+"\s*:|"[^"]*(?:"\s*[,\]]|$))|\{[ \t\r]*\n\s*"[^"]+"\s*:|\{\s*"[^"]+"\s*:[^\n]*[[{,][ \t\r]*\n(?!\{))/.test(
    head,
  );
}
