/*
 * V8 folds a module's constants into optimised code only if they are declared `const` and are
 * neither imported nor exported. esbuild turns top-level `const` into `var`, so in hot loops every
 * table and number would be loaded and checked afresh. This rewrites its ESM output to undo that.
 */

function bindingsIn(list: string): { from: string; to: string }[] {
  return list
    .split(',')
    .map((binding) => binding.trim())
    .filter((binding) => binding !== '')
    .map((binding) => {
      const [from, to = from] = binding.split(' as ');
      return { from, to };
    });
}

function pinImports(list: string, source: string, suffix: string): string {
  const bindings = bindingsIn(list);
  const imports = bindings.map(({ from, to }) => `${from} as ${to}${suffix}`).join(', ');
  const copies = bindings.map(({ to }) => `const ${to} = ${to}${suffix};`);
  return [`import { ${imports} } from ${source};`, ...copies].join('\n');
}

function pinExports(list: string, suffix: string): string {
  const bindings = bindingsIn(list);
  const copies = bindings.map(({ from, to }) => `const ${to}${suffix} = ${from};`);
  const exports = bindings.map(({ to }) => `${to}${suffix} as ${to}`).join(', ');
  return [...copies, `export { ${exports} };`].join('\n');
}

/** A tsup plugin for packages with hot loops. Their exported bindings must never be reassigned. */
export const pinConstants = {
  name: 'pin-constants',
  renderChunk(this: { format: string }, code: string): { code: string } | undefined {
    if (this.format !== 'esm') return undefined;
    // A pinned package that is bundled again brings its copies along, as `var` once more.
    const again = /\$(in|out)/.test(code) ? '$again' : '';
    return {
      code: code
        .replace(
          /^var (?=[A-Z][A-Z0-9_]* = |[\w$]+ = \w+\$(in|out)\d*;|\w+\$out\d* = )/gm,
          'const ',
        )
        .replace(/^import \{([^}]+)\} from ("[^"]+");/gm, (_, list, source) =>
          pinImports(list, source, `$in${again}`),
        )
        .replace(/^export \{([^}]+)\};/gm, (_, list) => pinExports(list, `$out${again}`)),
    };
  },
};
