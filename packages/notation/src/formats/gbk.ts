import { reference } from '../escapes.ts';

let codes: Map<string, number> | undefined;

/** JavaScript can decode GBK but not encode it, so the table is found by decoding every pair. */
function gbkCodes(): Map<string, number> {
  const decoder = new TextDecoder('gb18030');
  const table = new Map<string, number>();
  for (let lead = 0xfe; lead >= 0x81; lead--) {
    for (let trail = 0x40; trail <= 0xfe; trail++) {
      const character = decoder.decode(Uint8Array.of(lead, trail));
      if (/^[^\p{Co}\ufffd]$/u.test(character)) table.set(character, (lead << 8) | trail);
    }
  }
  return table;
}

/** Each character's GBK bytes. One that GBK lacks becomes a numeric reference. */
export function encodeGbk(text: string): number[][] {
  const ascii = (part: string): number[] => [...part].map((letter) => letter.charCodeAt(0));
  return (text.match(/&#\d+;|./gsu) ?? []).map((part) => {
    if (part.charCodeAt(0) < 128) return ascii(part);
    codes ??= gbkCodes();
    const code = codes.get(part);
    return code === undefined ? ascii(reference(part)) : [code >> 8, code & 255];
  });
}
