import { NotationError, quote } from '../errors.ts';
import { CHINESE_MOVE } from '../moves/syntax.ts';

const SAMPLE_BYTES = 65_536;
const QUICK_BYTES = 400;
/** As much as five moves score. */
const CLEAR_LEAD = 50;
const MOVES = /* @__PURE__ */ new RegExp(CHINESE_MOVE.replaceAll('[1-9', '[1-9１-９'), 'g');
/** Frequent in names, events and comments. Text in the wrong code page has almost none of them. */
const COMMON =
  /[的一是不了在有人中大上个個国國全年第届屆杯盃赛賽象棋红紅黑方先胜勝负負和局子手着著炮马馬车車兵卒军軍冠联聯甲级級队隊省市北京海广廣东東南江河湖山西台臺王李张張刘劉陈陳杨楊赵趙黄黃周吴吳徐孙孫胡朱高林何郭郑鄭许許吕呂柳洪蒋蔣谢謝唐金华華荣榮文明天小好]/g;
const GARBLED = /[\ufffd\ue000-\uf8ff]/g;

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function wideEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  const length = Math.min(bytes.length, 4096);
  for (let at = 0; at < length; at++) if (bytes[at] === 0) zeros[at & 1]++;
  if (Math.abs(zeros[0] - zeros[1]) * 20 < length || length === 0) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function isUtf8(sample: Uint8Array, isWhole: boolean): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(sample, { stream: !isWhole });
    return true;
  } catch {
    return false;
  }
}

export function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    const known = 'use utf-8, gb18030, big5, utf-16le or another name of the WHATWG standard';
    throw new NotationError('unsupported', `${quote(String(encoding))} is no encoding: ${known}`);
  }
}

/** Making a decoder takes longer than decoding a game with it. */
const decoders = /* @__PURE__ */ new Map<string, TextDecoder>();

export function decode(bytes: Uint8Array, encoding: string): string {
  const decoder = decoders.get(encoding) ?? decoderFor(encoding);
  decoders.set(encoding, decoder);
  return decoder.decode(bytes);
}

/** Whether every byte means the same in all the narrow encodings. */
export function isAscii(bytes: Uint8Array): boolean {
  return bytes.every((byte) => byte > 0 && byte < 128);
}

/** The narrow encodings, the likeliest first. */
function rank(sample: Uint8Array): { encoding: string; sense: number; score: number }[] {
  return ['gb18030', 'big5', 'utf-8']
    .map((encoding) => {
      const text = decode(sample, encoding);
      const sense = 10 * count(text, MOVES) + count(text, COMMON);
      return { encoding, sense, score: sense - count(text, GARBLED) };
    })
    .sort((a, b) => b.score - a.score);
}

/**
 * Names the encoding of a text, or of its beginning. Big5 also decodes as GB18030 without an
 * error, so the one that yields more moves and common characters wins.
 */
export function detectEncoding(bytes: Uint8Array, isWhole: boolean): string {
  const wide = wideEncoding(bytes);
  if (wide) return wide;
  const start = bytes.findIndex((byte) => byte >= 128);
  if (start < 0) return 'utf-8';
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  if (isUtf8(sample, isWhole && sample.length < SAMPLE_BYTES)) return 'utf-8';
  // Most files are settled by a few moves, which is several times faster than by the whole sample.
  const [quick, next] = rank(sample.subarray(0, QUICK_BYTES));
  if (quick.score - next.score >= CLEAR_LEAD) return quick.encoding;
  const [best] = rank(sample);
  const hasPairs = sample.some((byte, at) => byte >= 128 && sample[at + 1] >= 128);
  return best.sense > 0 || hasPairs ? best.encoding : 'windows-1252';
}
