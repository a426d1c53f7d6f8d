// JavaScript can decode GB18030 and Big5 but not encode them, so each table is found by decoding
// every code. That adds nothing to a page's size, where a library's tables would add 100 KB.

/** An encoding that games can be written in. */
export type OutputEncoding = 'utf-8' | 'gb18030' | 'big5';

/** Every `OutputEncoding`. */
export const OUTPUT_ENCODINGS: readonly OutputEncoding[] = ['utf-8', 'gb18030', 'big5'];

/** GBK is the two-byte part of GB18030, and all that XQF's programs read. */
type CodePage = 'gbk' | 'gb18030' | 'big5';

/** GB18030 numbers its four-byte codes: first the rest of the basic plane, and from here the others. */
const FOUR_BYTE_BASIC = 39_420;
const FOUR_BYTE_ASTRAL = 189_000;

const tables: Partial<Record<CodePage, Map<string, number[]>>> = {};

function fourBytes(index: number): number[] {
  const [a, b, c] = [12_600, 1260, 10].map((unit) => Math.floor(index / unit));
  return [0x81 + a, 0x30 + (b % 10), 0x81 + (c % 126), 0x30 + (index % 10)];
}

function* codesOf(page: CodePage): Generator<number[]> {
  for (let index = 0; page === 'gb18030' && index < FOUR_BYTE_BASIC; index++)
    yield fourBytes(index);
  // Downwards, so that of two codes for one character the lower wins.
  for (let code = 0xfefe; code >= 0x8140; code--) {
    // Big5's other codes differ from one system to the next, and two of them repeat 十 and 卅.
    const isStandard = (code >= 0xa140 && code <= 0xc67e) || (code >= 0xc940 && code <= 0xf9dc);
    if (page !== 'big5' || (isStandard && code !== 0xa2cc && code !== 0xa2ce))
      yield [code >> 8, code & 255];
  }
}

function tableOf(page: CodePage): Map<string, number[]> {
  const decoder = new TextDecoder(page === 'gbk' ? 'gb18030' : page);
  const table = new Map<string, number[]>();
  for (const code of codesOf(page)) {
    const character = decoder.decode(Uint8Array.from(code));
    if (/^[^\p{Co}\ufffd]$/u.test(character)) table.set(character, code);
  }
  return table;
}

/** A character's bytes, or `undefined` if the code page lacks it. */
export function encodeCharacter(character: string, page: CodePage): number[] | undefined {
  const point = character.codePointAt(0) ?? 0;
  if (point < 128) return [point];
  if (page === 'gb18030' && point > 0xffff) return fourBytes(FOUR_BYTE_ASTRAL + point - 0x10000);
  tables[page] ??= tableOf(page);
  return tables[page].get(character);
}

/** A text's bytes. `substitute` gives the ASCII to write for a character that the encoding lacks. */
export function encodeText(
  text: string,
  encoding: CodePage | 'utf-8',
  substitute: (character: string) => string,
): Uint8Array {
  if (encoding === 'utf-8') return new TextEncoder().encode(text);
  const bytes: number[] = [];
  for (const character of text) {
    bytes.push(
      ...(encodeCharacter(character, encoding) ?? new TextEncoder().encode(substitute(character))),
    );
  }
  return Uint8Array.from(bytes);
}
