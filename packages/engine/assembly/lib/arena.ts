// Allocation. Threads share one memory, so each has an arena of its own. Nothing is ever freed.

// Imports.
declare const arenaStart: usize;
declare const arenaEnd: usize;

let used: usize = 0;

/** Zeroed bytes on a boundary of 16, with room before them for an array's length. */
export function allocateBytes(size: usize): usize {
  const address = (arenaStart + used + 4 + 15) & ~15;
  if (address + size > arenaEnd) unreachable();
  used = address + size - arenaStart;
  return address;
}

export function allocateObject(size: usize, _classId: u32): usize {
  return allocateBytes(size);
}
