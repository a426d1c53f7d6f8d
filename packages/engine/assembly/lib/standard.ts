// What the compiled source gets in place of JavaScript's typed arrays and `Math`.

/** A bare address, with the length in the four bytes before it. Reading is one load, unchecked. */
@unmanaged
class RawArray<T> {
  [key: i32]: i32;

  @inline get length(): i32 {
    return load<i32>(changetype<usize>(this) - 4);
  }

  @inline @operator('[]') get(index: i32): i32 {
    return <i32>load<T>(changetype<usize>(this) + (index << alignof<T>()));
  }

  @inline @operator('[]=') put(index: i32, value: i32): void {
    store<T>(changetype<usize>(this) + (index << alignof<T>()), <T>value);
  }

  fill(value: i32, start: i32 = 0, end: i32 = this.length): void {
    if (value === 0)
      memory.fill(changetype<usize>(this) + start * sizeof<T>(), 0, (end - start) * sizeof<T>());
    else for (let index = start; index < end; index++) this[index] = value;
  }

  set(source: RawArray<T>): void {
    memory.copy(changetype<usize>(this), changetype<usize>(source), source.length * sizeof<T>());
  }
}

function allocate<T>(length: i32): usize {
  const address = allocateBytes(length * sizeof<T>());
  store<i32>(address - 4, length);
  return address;
}

function filled<A>(array: A, values: i32[]): A {
  for (let index = 0; index < values.length; index++) array[index] = values[index];
  return array;
}

@final
@unmanaged
export class RawInt8Array extends RawArray<i8> {
  constructor(length: i32) {
    super();
    return changetype<RawInt8Array>(allocate<i8>(length));
  }

  static of(...values: i32[]): RawInt8Array {
    return filled(new RawInt8Array(values.length), values);
  }
}

@final
@unmanaged
export class RawUint8Array extends RawArray<u8> {
  constructor(length: i32) {
    super();
    return changetype<RawUint8Array>(allocate<u8>(length));
  }

  static of(...values: i32[]): RawUint8Array {
    return filled(new RawUint8Array(values.length), values);
  }
}

@final
@unmanaged
export class RawInt16Array extends RawArray<i16> {
  constructor(length: i32) {
    super();
    return changetype<RawInt16Array>(allocate<i16>(length));
  }

  static of(...values: i32[]): RawInt16Array {
    return filled(new RawInt16Array(values.length), values);
  }
}

@final
@unmanaged
export class RawUint16Array extends RawArray<u16> {
  constructor(length: i32) {
    super();
    return changetype<RawUint16Array>(allocate<u16>(length));
  }
}

@final
@unmanaged
export class RawInt32Array extends RawArray<i32> {
  constructor(length: i32) {
    super();
    return changetype<RawInt32Array>(allocate<i32>(length));
  }
}

export namespace IntegerMath {
  export function abs(value: i32): i32 {
    return select<i32>(0 - value, value, value < 0);
  }

  export function min(a: i32, b: i32): i32 {
    return select<i32>(a, b, a < b);
  }

  export function max(a: i32, b: i32): i32 {
    return select<i32>(a, b, a > b);
  }

  export function imul(a: i32, b: i32): i32 {
    return a * b;
  }

  export function clz32(value: i32): i32 {
    return clz<i32>(value);
  }

  // For tables that are made at the start.
  export declare function log(value: f64): f64;
  export declare function round(value: f64): i32;
}
