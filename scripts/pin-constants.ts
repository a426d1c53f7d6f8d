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

function pinImports(_statement: string, list: string, source: string): string {
  const bindings = bindingsIn(list);
  const imports = bindings.map(({ from, to }) => `${from} as ${to}$in`).join(', ');
  const copies = bindings.map(({ to }) => `const ${to} = ${to}$in;`);
  return [`import { ${imports} } from ${source};`, ...copies].join('\n');
}

function pinExports(_statement: string, list: string): string {
  const bindings = bindingsIn(list);
  const copies = bindings.map(({ from, to }) => `const ${to}$out = ${from};`);
  const exports = bindings.map(({ to }) => `${to}$out as ${to}`).join(', ');
  return [...copies, `export { ${exports} };`].join('\n');
}

/** A tsup plugin for packages with hot loops. Their exported bindings must never be reassigned. */
export const pinConstants = {
  name: 'pin-constants',
  renderChunk(this: { format: string }, code: string): { code: string } | undefined {
    if (this.format !== 'esm') return undefined;
    return {
      code: code
        .replace(/^var (?=[A-Z][A-Z0-9_]* = )/gm, 'const ')
        // The copies below, where a pinned package has been bundled again.
        .replace(/^var (?=[\w$]+ = \w+\$out\d*;|\w+\$out\d* = )/gm, 'const ')
        .replace(/^import \{([^}]+)\} from ("[^"]+");/gm, pinImports)
        .replace(/^export \{([^}]+)\};/gm, pinExports),
    };
  },
};
