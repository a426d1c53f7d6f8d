// Bits and Rice codes, lowest bit first. A Rice code of order k is a number's high part, as that many
// zeros and a one, and then its k low bits. Gzip would leave the weights a quarter larger.

export class BitReader {
  /** In bits. It passes the end if the bytes are cut short. */
  at: number = 0;
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** At most 16 bits. */
  read(count: number): number {
    const bits = this.peek() & ((1 << count) - 1);
    this.at += count;
    return bits;
  }

  readRice(order: number): number {
    const start = this.at;
    while (this.peek() === 0 && this.at < 8 * this.bytes.length) this.at += 16;
    const bits = this.peek();
    this.at += 32 - Math.clz32(bits & -bits);
    return ((this.at - start - 1) << order) | this.read(order);
  }

  /** The next 16 bits. Past the end they are ones, which end any code. */
  private peek(): number {
    const { bytes, at } = this;
    const byte = at >> 3;
    const word =
      (bytes[byte] ?? 255) | ((bytes[byte + 1] ?? 255) << 8) | ((bytes[byte + 2] ?? 255) << 16);
    return (word >> (at & 7)) & 0xffff;
  }
}

export class BitWriter {
  readonly bytes: number[] = [];
  private at: number = 0;

  write(value: number, count: number): void {
    for (let bit = 0; bit < count; bit++, this.at++) {
      if (this.at % 8 === 0) this.bytes.push(0);
      this.bytes[this.at >> 3] |= ((value >> bit) & 1) << (this.at & 7);
    }
  }

  writeRice(value: number, order: number): void {
    this.write(0, value >> order);
    this.write(1, 1);
    this.write(value, order);
  }
}
