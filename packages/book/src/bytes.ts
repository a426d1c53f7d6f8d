import { BookError } from './errors.ts';

/** Reads bytes and LEB128 numbers, and refuses to run past the end. */
export class ByteReader {
  private offset = 0;

  constructor(private readonly data: Uint8Array) {}

  get remaining(): number {
    return this.data.length - this.offset;
  }

  byte(): number {
    if (this.offset >= this.data.length) throw this.damage('it ends in the middle of an entry');
    return this.data[this.offset++];
  }

  number(): number {
    let value = 0;
    for (let scale = 1; scale < 2 ** 35; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
    throw this.damage('a number is too long');
  }

  bytes(length: number): Uint8Array {
    if (length > this.remaining) throw this.damage('it ends in the middle of an entry');
    this.offset += length;
    return this.data.subarray(this.offset - length, this.offset);
  }

  damage(reason: string): BookError {
    return new BookError('damaged', `the book is damaged near byte ${this.offset}: ${reason}`);
  }
}

/** The counterpart of `ByteReader`. */
export class ByteWriter {
  private readonly data: number[] = [];

  byte(value: number): void {
    this.data.push(value);
  }

  number(value: number): void {
    let rest = value;
    for (; rest >= 128; rest >>>= 7) this.byte((rest & 127) | 128);
    this.byte(rest);
  }

  bytes(values: Uint8Array): void {
    for (const value of values) this.byte(value);
  }

  finish(): Uint8Array {
    return Uint8Array.from(this.data);
  }
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** The CRC-32 of zip and PNG. Node's own is not there in a browser. */
export function crc32(bytes: Uint8Array): number {
  const table = new Int32Array(256).map((_, byte) => {
    let bits = byte;
    for (let i = 0; i < 8; i++) bits = (bits >>> 1) ^ (bits & 1 ? 0xedb88320 : 0);
    return bits;
  });
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = (crc >>> 8) ^ table[(crc ^ bytes[i]) & 255];
  return ~crc >>> 0;
}
