// What Node and every browser have, without taking in the types of either.
declare class TextDecoder {
  constructor(encoding?: string);
  decode(bytes: Uint8Array): string;
}
declare function atob(text: string): string;
