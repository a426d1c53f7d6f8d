import { existsSync, readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** Only Linux lists a process's threads, and gives each a priority of its own. */
const THREADS = '/proc/self/task';

/** Keeps a full collection from holding up a server's sockets. Call it before any worker starts. */
export function tuneGarbageCollector(): void {
  // On a large machine, V8 would let the heap grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=100');
  // V8's task would mark the whole heap within half a second. Without it, marking keeps pace with
  // allocation, in short steps between the moves.
  setFlagsFromString('--no-incremental-marking-task');
  // V8's four marking threads would take a small machine's cores from the main thread.
  if (!existsSync(THREADS)) return;
  const lower = Math.min(getPriority() + 10, constants.priority.PRIORITY_LOW);
  for (const thread of readdirSync(THREADS).map(Number)) {
    if (thread !== process.pid) setPriority(thread, lower);
  }
}
