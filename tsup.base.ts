import type { Options } from 'tsup';

/** Build settings of a published library: ESM, CommonJS and types for each entry. */
export function library(entry: Record<string, string>): Options {
  return {
    entry,
    format: ['esm', 'cjs'],
    target: 'es2022',
    dts: true,
    clean: true,
    splitting: true,
  };
}

/**
 * For hot code. The bundler declares constants with `var`, which V8 cannot fold, so it inlines them.
 * Not for CommonJS: tsup's conversion to it breaks a constructor whose statements have been joined.
 */
export const INLINE_CONSTANTS: Options = {
  esbuildOptions(options, { format }) {
    options.minifySyntax = format === 'esm';
  },
};

/** Build settings of a Node program. */
export function program(entry: Record<string, string>): Options {
  return { entry, format: 'esm', target: 'node20', clean: true, removeNodeProtocol: false };
}
