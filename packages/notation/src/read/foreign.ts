// Names the files that people may take for game files, so that the error can say what they are.
import { NotationError } from '../errors.ts';
import { startsWith } from './bytes.ts';

const BOOK = /^\.(?:obk|pfbook|xqb)$/i;
const ANOTHER_FORMAT = 'save its games as PGN or XQF';
const BY_EXTENSION: Record<string, [name: string, advice: string]> = {
  obk: ['an opening book of Binghe (兵河五四)', 'such books are not read'],
  pfbook: ['an opening book of Pengfei (鹏飞象棋)', 'such books are not read'],
  pfc: ['a game file of Pengfei (鹏飞象棋)', ANOTHER_FORMAT],
  mxq: ['a game file of Yitian (弈天)', ANOTHER_FORMAT],
};
const BY_MAGIC: [magic: string, kind: string, name: string, advice: string][] = [
  [
    'SQLite format 3',
    '.obk',
    'an SQLite database, such as an opening book',
    'such books are not read',
  ],
  ['XQBK', '.xqb', 'an opening book', 'it holds no games'],
  ['Rar!\x1a', '.rar', 'an archive', 'unpack it, or make a zip'],
  ['7z\xbc\xaf', '.7z', 'an archive', 'unpack it, or make a zip'],
  ['\x1f\x8b', '.gz', 'a compressed file', 'unpack it, or make a zip'],
  ['%PDF', '.pdf', 'a document', 'copy its moves as text'],
  ['{\\rtf', '.rtf', 'a document', 'copy its moves as text'],
  ['\xd0\xcf\x11\xe0', '.doc, .xls', 'an Office document', 'copy its moves as text'],
  ['\x89PNG', '.png', 'a picture', 'pictures are not read'],
  ['\xff\xd8\xff', '.jpg', 'a picture', 'pictures are not read'],
];

export function foreignError(kind: string, name: string, advice: string): NotationError {
  const reason = BOOK.test(kind) ? 'foreign-book' : 'foreign-file';
  return new NotationError('unsupported', `this is ${name} (${kind}); ${advice}`, [], reason, kind);
}

/** Throws if a file's name or its first bytes show it to be of a kind that is not read. */
export function refuseForeign(bytes: Uint8Array, fileName: string = ''): void {
  const extension = /\.(obk|pfbook|pfc|mxq)$/i.exec(fileName);
  if (extension) throw foreignError(extension[0], ...BY_EXTENSION[extension[1].toLowerCase()]);
  const [, ...found] = BY_MAGIC.find(([magic]) => startsWith(bytes, magic)) ?? [];
  if (found.length > 0) throw foreignError(...(found as [string, string, string]));
}
