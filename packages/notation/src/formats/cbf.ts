// CCBridge's XML. It is flat and regular, so it is read without an XML parser.
import { NotationError } from '../errors.ts';
import { tidy, unescapeMarkup } from '../escapes.ts';
import { Draft } from '../read/draft.ts';
import { RESULT_CODES } from './binary-tree.ts';

const TAGS: Record<string, string> = {
  Name: 'Title',
  Contest: 'Event',
  TimeRule: 'TimeControl',
  RedRating: 'RedElo',
  BlackRating: 'BlackElo',
  Commentator: 'Annotator',
  Creator: 'Author',
};
const SAME_NAMES =
  'Round Group Table Date Site Red RedTeam RedTime Black BlackTeam BlackTime ECCO FEN';

export function isCbf(head: string): boolean {
  return /<ChineseChessRecord[\s>]/i.test(head);
}

/** The text that begins at an offset, up to the next element. */
function contentAt(xml: string, start: number): { text: string; end: number } {
  const next = xml.indexOf('<', start);
  const end = next < 0 ? xml.length : next;
  if (xml.slice(end, end + 9).toUpperCase() !== '<![CDATA[') {
    return { text: unescapeMarkup(xml.slice(start, end)), end };
  }
  const close = xml.indexOf(']]>', end);
  return close < 0
    ? { text: '', end: xml.length }
    : { text: tidy(xml.slice(end + 9, close)), end: close };
}

export function readCbf(xml: string): Draft {
  const draft = new Draft('cbf');
  draft.turnIsGuess = true;
  const names = [...Object.entries(TAGS), ...SAME_NAMES.split(' ').map((name) => [name, name])];
  const tags = new Map(names.map(([element, tag]) => [element.toLowerCase(), tag]));
  const elements = /<(\w{1,40})\b([^<>]{0,200})>/g;
  let isEnded = false;
  for (let match = elements.exec(xml); match; match = elements.exec(xml)) {
    const name = match[1].toLowerCase();
    const { text, end } = contentAt(xml, elements.lastIndex);
    elements.lastIndex = end;
    const tag = tags.get(name);
    if (tag) draft.setTag(tag, text);
    else if (name === 'recordresult') draft.result = RESULT_CODES[Number(text)] ?? '*';
    if (name !== 'move') continue;
    if (isEnded) {
      draft.fault('warning', 'unsupported', "the moves after the main line's end are left out");
      return draft;
    }
    const digits = /value\s*=\s*["']([^"']*)/i.exec(match[2])?.[1].replace('-', '') ?? '';
    if (digits === '0000') draft.comment = text;
    else draft.moves.push({ ...draft.newMove(digits), comment: text });
    isEnded = /\bend\s*=\s*["']1/i.test(match[2]);
  }
  if (!/<\/ChineseChessRecord/i.test(xml))
    draft.fault('error', 'cut-short', 'the file is cut short');
  if (draft.fen === undefined && draft.moves.length === 0) {
    draft.refuse(new NotationError('no-game', 'it has no moves and no position'));
  }
  return draft;
}
