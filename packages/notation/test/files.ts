// Files in the formats that the package only reads, made from the formats' descriptions.

/** Scrambles a version 10 XQF file into version 18. */
export function scrambleXqf(plain: Uint8Array): Uint8Array {
  const header = plain.slice(0, 1024);
  header.set([18, 0xaa], 2);
  header.set([1, 2, 4, 8, 0x3c, 0x5d, 0x7e, 0x9f], 8);
  const g = (x: number) => 54 * x * x + 221;
  const piece = (g(0x5d) * 0x5d) % 256;
  const from = (g(0x7e) * piece) % 256;
  const to = (g(0x9f) * from) % 256;
  for (let slot = 0; slot < 32; slot++)
    header[16 + slot] = plain[16 + ((slot + piece + 1) % 32)] + piece;
  const bytes = [...header];
  for (let at = 1024; at < plain.length; ) {
    const length = plain[at + 4] + 256 * plain[at + 5];
    const flags = (plain[at + 2] & 0x80) | (plain[at + 2] & 1 ? 0x40 : 0) | (length ? 0x20 : 0);
    const stored = length + ((256 * 0x3c + 0x5d) % 32_000) + 767;
    bytes.push(plain[at] + from, plain[at + 1] + to, flags, 0);
    if (length) bytes.push(stored, stored >> 8, 0, 0, ...plain.subarray(at + 8, at + 8 + length));
    at += 8 + length;
  }
  const key = (at: number) =>
    '[(C) Copyright Mr. Dong Shiwei.]'.charCodeAt(at % 32) &
    ((header[12 + (at % 4)] & 0xaa) | header[8 + (at % 4)]);
  return Uint8Array.from(bytes, (byte, at) => (at < 1024 ? byte : byte + key(at)));
}

/** Text in a two-byte code page. */
export function encodeIn(encoding: 'gbk' | 'big5', text: string): Uint8Array {
  const decoder = new TextDecoder(encoding);
  const codes = new Map<string, number[]>();
  for (let code = 0xfefe; code >= 0x8140; code--) {
    codes.set(decoder.decode(Uint8Array.of(code >> 8, code)), [code >> 8, code & 255]);
  }
  return Uint8Array.from(
    [...text].flatMap((sign) => (sign < '\x80' ? sign.charCodeAt(0) : codes.get(sign))),
  );
}

/** A version 2 CBR of two kings and a chariot: a0a1 with a comment, and a0b0 as its alternative. */
export function smallCbr(): Uint8Array {
  const head = Buffer.alloc(2214);
  head.write('CCBridge Record');
  head[19] = 2;
  head.write('残局', 180, 'utf16le');
  head[2076] = head[2112] = 1;
  for (const [cell, code] of [
    [3, 0x25],
    [85, 0x15],
    [81, 0x11],
  ])
    head[2120 + cell] = code;
  const records = [
    0,
    0,
    0,
    0,
    7,
    0,
    81,
    72,
    2,
    0,
    0,
    0,
    ...Buffer.from('好', 'utf16le'),
    1,
    0,
    81,
    82,
  ];
  return Buffer.concat([head, Buffer.from(records)]);
}

/** A library of that game three times, the second of them deleted. */
export function smallCbl(): Uint8Array {
  const start = 66_624 + 276 * 3;
  const file = Buffer.alloc(start + 3 * 4096);
  file.write('CCBridgeLibrary');
  file[60] = 3;
  for (const [slot, flags] of [7, 5, 7].entries()) {
    file.set([flags, 0, 0, 0, slot, 0, 0, 0, 1], 66_624 + 276 * slot);
    file.set(smallCbr(), start + 4096 * slot);
  }
  return file;
}
