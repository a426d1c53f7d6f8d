// Compiles assembly/kernel.ts. The result is committed, and a test checks that it is current.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

export async function compileKernel() {
  const source = readFileSync(new URL('../assembly/kernel.ts', import.meta.url), 'utf8');
  const options = { optimizeLevel: 3, runtime: 'stub', enable: ['simd'], importMemory: true };
  const { error, stderr, binary } = await asc.compileString(source, options);
  if (error) throw new Error(stderr.toString());
  return Buffer.from(binary).toString('base64');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(
    new URL('../src/eval/kernel.generated.ts', import.meta.url),
    `// Made by \`pnpm kernel\` from assembly/kernel.ts.\nexport const KERNEL_BASE64: string =\n  '${await compileKernel()}';\n`,
  );
}
