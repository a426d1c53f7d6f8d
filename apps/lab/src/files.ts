import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

/** Replaces a file in one step, so that a killed run leaves either the old one or the new. */
export function replaceFile(path: string, data: string | Uint8Array): void {
  writeFileSync(`${path}.part`, data, { flush: true });
  renameSync(`${path}.part`, path);
}

export function writeJson(path: string, value: unknown): void {
  replaceFile(path, `${JSON.stringify(value, null, 2)}\n`);
}

export function readJson<Value>(path: string): Value | undefined {
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Value) : undefined;
}
