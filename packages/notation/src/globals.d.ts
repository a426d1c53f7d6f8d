// What Node and every browser have, without taking in the types of either.
declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(bytes?: Uint8Array, options?: { stream?: boolean }): string;
}
declare class TextEncoder {
  encode(text: string): Uint8Array;
}
declare function atob(text: string): string;
declare function btoa(binary: string): string;
declare class URLSearchParams {
  constructor(query: string);
  get(name: string): string | null;
}
