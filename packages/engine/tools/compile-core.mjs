// Compiles src/core, with the rules' core that it imports, to build/core-wasm.ts.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';

const root = fileURLToPath(new URL('..', import.meta.url));
const rules = join(root, 'node_modules/@xq/rules');

/** Files that the compiler gets in place of others. */
const SUBSTITUTES = new Map([
  [join(rules, 'core.ts'), "export * from './src/core/portable.ts';"],
  [join(root, 'src/core/eval/kernel.ts'), "export * from '../../../assembly/kernel.ts';"],
  [join(root, 'src/core/policy/kernel.ts'), "export * from '../../../assembly/policy-kernel.ts';"],
  [join(root, 'src/core/table-probe.ts'), "export * from '../../assembly/table-probe.ts';"],
]);

const ARRAYS = ['Int8Array', 'Uint8Array', 'Int16Array', 'Uint16Array', 'Int32Array'];
const ALIASES = [
  'number=i32',
  'Math=IntegerMath',
  'abort=',
  '__alloc=allocateBytes',
  '__new=allocateObject',
  ...ARRAYS.map((name) => `${name}=Raw${name}`),
];

function readSource(name, baseDir) {
  // The compiler adds `.ts` to every import, and ours have it already.
  if (name.endsWith('.ts.ts')) return `export * from './${basename(name, '.ts.ts')}';`;
  const path = resolve(baseDir, name);
  if (SUBSTITUTES.has(path)) return SUBSTITUTES.get(path);
  return existsSync(path) ? readFileSync(path, 'utf8') : null;
}

const FEATURES = [
  'MutableGlobals',
  'SignExt',
  'SIMD128',
  'BulkMemory',
  'BulkMemoryOpt',
  'Atomics',
  'NontrappingFPToInt',
];
/** Profilers show the functions' names in a build with `XQ_WASM_NAMES=1`. */
const keepsNames = process.env.XQ_WASM_NAMES === '1';

/** Node 20 inlines nothing in WebAssembly, and the compiler's own limits are meant to save bytes. */
function inline(binary) {
  const module = binaryen.readBinary(binary);
  module.setFeatures(FEATURES.reduce((set, name) => set | binaryen.Features[name], 0));
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setDebugInfo(keepsNames);
  binaryen.setAlwaysInlineMaxSize(60);
  binaryen.setFlexibleInlineMaxSize(300);
  binaryen.setAllowInliningFunctionsWithLoops(true);
  module.optimize();
  return module.emitBinary();
}

async function compile(...flags) {
  let binary;
  const { error, stderr } = await asc.main(
    [
      'assembly/exports.ts',
      ...['--baseDir', root, '--outFile', 'core.wasm', '--runtime', 'stub'],
      ...['arena', 'standard'].flatMap((name) => ['--lib', join(root, `assembly/lib/${name}.ts`)]),
      ...ALIASES.flatMap((alias) => ['--use', alias]),
      ...['-O3', '--noAssert', '--uncheckedBehavior', 'always', '--enable', 'simd'],
      ...['--importMemory', '--noExportMemory'],
      ...(keepsNames ? ['--debug'] : []),
      ...flags,
    ],
    {
      readFile: readSource,
      writeFile: (_name, bytes) => {
        binary = bytes;
      },
    },
  );
  if (error) throw new Error(stderr.toString() || error.stack);
  return Buffer.from(inline(binary));
}

const plain = await compile();
const shared = await compile('--enable', 'threads', '--sharedMemory', '--maximumMemory', '32768');
// The two differ only near their start, and gzip does not look far enough back to see that.
let common = 0;
while (common < plain.length && plain.at(-1 - common) === shared.at(-1 - common)) common++;
const parts = {
  PLAIN_START: plain.subarray(0, plain.length - common),
  SHARED_START: shared.subarray(0, shared.length - common),
  COMMON_END: plain.subarray(plain.length - common),
};
mkdirSync(join(root, 'build'), { recursive: true });
writeFileSync(
  join(root, 'build/core-wasm.ts'),
  Object.entries(parts)
    .map(([name, bytes]) => `export const ${name}: string = '${bytes.toString('base64')}';\n`)
    .join(''),
);
