// How the search asks its caller's endgame tables. The WebAssembly build uses
// assembly/table-probe.ts in place of this file.

export class TableProbe {
  /** Set by the host. It gives what `EndgameTables.valueAt` gives. */
  valueAt: (squares: Uint8Array, side: number) => number = () => -1;
}
