const CHUNK = 4096;

/** A list of indices that grows in small chunks, so that it is never copied. */
export class IndexQueue {
  private readonly chunks: Int32Array[] = [];
  private last: Int32Array = new Int32Array(0);
  private used: number = 0;

  push(index: number): void {
    if (this.used === this.last.length) {
      this.last = new Int32Array(CHUNK);
      this.chunks.push(this.last);
      this.used = 0;
    }
    this.last[this.used++] = index;
  }

  /** Gives everything once, a chunk at a time. Nothing may be pushed meanwhile. */
  *drain(): Generator<Int32Array> {
    for (let chunk = this.chunks.pop(); chunk; chunk = this.chunks.pop()) {
      yield chunk === this.last ? chunk.subarray(0, this.used) : chunk;
    }
    this.last = new Int32Array(0);
    this.used = 0;
  }
}
