import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

/** A package with all that it imports, as one minified module. */
export async function bundled(name: string): Promise<string> {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(import.meta.resolve(name))],
    bundle: true,
    minify: true,
    format: 'esm',
    logLevel: 'error',
    write: false,
  });
  return outputFiles[0].text;
}

export async function bundledKilobytes(name: string): Promise<number> {
  return gzipSync(await bundled(name)).length / 1000;
}
