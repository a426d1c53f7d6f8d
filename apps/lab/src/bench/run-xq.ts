import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { XQ } from '../data.ts';

const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error("\\n"+process.resourceUsage().maxRSS))';

/** Runs the built command, and measures it. */
export async function runXq(...args: string[]): Promise<{ seconds: number; megabytes: number }> {
  const startedAt = performance.now();
  const child = spawn(process.execPath, ['--import', REPORT_PEAK, XQ, ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let tail = '';
  child.stderr.on('data', (chunk) => {
    tail = (tail + chunk).slice(-100);
  });
  await once(child, 'close');
  return {
    seconds: (performance.now() - startedAt) / 1000,
    megabytes: Number(tail.trim().split('\n').pop()) / 1024,
  };
}
