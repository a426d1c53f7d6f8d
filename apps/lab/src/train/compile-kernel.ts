import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { ROOT } from '../data.ts';

export const PAGE_BYTES = 65_536;

const modules = new Map<string, Promise<WebAssembly.Module>>();

async function compile(name: string): Promise<WebAssembly.Module> {
  const { default: asc } = await import('assemblyscript/asc');
  const { error, stderr, binary } = await asc.compileString(
    { 'kernel.ts': readFileSync(resolve(ROOT, `apps/lab/assembly/${name}.ts`), 'utf8') },
    {
      optimizeLevel: 3,
      noAssert: true,
      runtime: 'stub',
      enable: ['simd', 'threads'],
      importMemory: true,
      sharedMemory: true,
      maximumMemory: 32_768,
    },
  );
  if (error || !binary) throw new Error(stderr.toString());
  return new WebAssembly.Module(new Uint8Array(binary));
}

/** A file of apps/lab/assembly. It imports a shared memory, whose first page is for its constants. */
export function compileKernel(name: string): Promise<WebAssembly.Module> {
  const module = modules.get(name) ?? compile(name);
  modules.set(name, module);
  return module;
}
