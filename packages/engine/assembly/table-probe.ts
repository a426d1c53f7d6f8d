// src/core/table-probe.ts as a call to the host.

/** An import. It gets the address of the squares. */
declare function tableValueAt(squares: Uint8Array, side: i32): i32;

export class TableProbe {
  valueAt(squares: Uint8Array, side: i32): i32 {
    return tableValueAt(squares, side);
  }
}
