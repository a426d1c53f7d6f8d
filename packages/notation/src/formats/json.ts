import { NotationError } from '../errors.ts';
import { checkLimit } from '../limits.ts';
import { Draft, type DraftMove } from '../read/draft.ts';
import { type GameRecord, mainLine } from '../record.ts';

const VERSION = 1;

/** One line. `moves` is the main line; `tree` is there when it would lose something. */
export function writeJson(record: GameRecord, file: string | undefined): string {
  const { fen, result, tags, comment } = record;
  const isAnnotated = record.moves.some((move) => move.comment || move.nags || move.variations);
  const tree = isAnnotated ? record.moves : undefined;
  const moves = mainLine(record);
  return `${JSON.stringify({ file, fen, moves, result, tags, comment, tree, version: VERSION })}\n`;
}

export function isJsonGame(line: string): boolean {
  return /^\ufeff?\{\s*"\w+"\s*:/.test(line) && line.includes('"moves"');
}

function expect(holds: boolean, what: string): asserts holds {
  if (!holds) throw new NotationError('damaged', `in the JSON, ${what}`);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function optionalText(value: unknown, name: string): string | undefined {
  expect(value === undefined || typeof value === 'string', `"${name}" must be text`);
  return value;
}

function readLine(draft: Draft, line: unknown, nesting: number): DraftMove[] {
  checkLimit('nesting', nesting);
  expect(Array.isArray(line), 'a line of moves must be a list');
  return line.map((item: unknown) => {
    const entry = typeof item === 'string' ? { move: item } : item;
    expect(isObject(entry), 'a move must be text or an object');
    const { move, comment, nags, variations } = entry as Record<string, unknown>;
    expect(typeof move === 'string', '"move" must be text');
    const isList = (value: unknown): boolean => value === undefined || Array.isArray(value);
    expect(isList(variations) && isList(nags), '"variations" and "nags" must be lists');
    expect((nags as unknown[] | undefined)?.every(Number.isInteger) ?? true, '"nags" are numbers');
    return {
      ...draft.newMove(move, draft.line),
      comment: optionalText(comment, 'comment'),
      nags: nags as number[] | undefined,
      variations: (variations as unknown[] | undefined)?.map((variation) =>
        readLine(draft, variation, nesting + 1),
      ),
    };
  });
}

function fill(draft: Draft, game: unknown): void {
  expect(isObject(game), 'a game must be an object');
  const { version = VERSION, tags = {} } = game;
  if (version !== VERSION) {
    throw new NotationError('unsupported', `JSON games of version ${version} are not known`);
  }
  expect(isObject(tags), '"tags" must be an object');
  for (const [name, value] of Object.entries(tags))
    draft.setTag(name, optionalText(value, name) ?? '');
  draft.setTag('FEN', optionalText(game.fen, 'fen') ?? '');
  draft.setTag('Result', optionalText(game.result, 'result') ?? '');
  draft.comment = optionalText(game.comment, 'comment');
  for (const move of readLine(draft, game.tree ?? game.moves, 0)) draft.moves.push(move);
}

function draftOf(parse: () => unknown, line?: number): Draft {
  const draft = new Draft('json');
  draft.line = line;
  try {
    fill(draft, parse());
  } catch (error) {
    if (error instanceof NotationError) draft.refuse(error.code, error.message, line);
    else if (error instanceof SyntaxError) draft.refuse('damaged', 'the JSON is malformed', line);
    else throw error;
  }
  return draft;
}

export function readJsonGame(text: string, line: number): Draft {
  return draftOf(() => JSON.parse(text.trim()), line);
}

/** Whether a text begins like a list of games, or like one game spread over several lines. */
export function isJsonDocument(head: string): boolean {
  return /^\s*(\[\s*\{\s*|\{[ \t\r]*\n\s*)"\w+"\s*:/.test(head);
}

export function readJsonDocument(text: string): Draft[] {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw new NotationError('damaged', 'the JSON is malformed');
  }
  return [parsed].flat().map((game) => draftOf(() => game));
}
