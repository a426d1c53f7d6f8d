import { keyAt, keyHasAttackers, keyOf, type Material, nameOf } from './material.ts';
import { TableIndex } from './table-index.ts';
import { DRAW } from './values.ts';

/** Most tables' values fit in a byte. */
export type Values = Uint8Array | Uint16Array;

export interface Table {
  readonly material: Material;
  readonly values: Values;
}

interface Entry extends Table {
  readonly index: TableIndex;
  readonly isSwapped: boolean;
}

/** In place of a value: there is no table for the material. */
export const MISSING = -1;

/** The tables in memory, each found by the material of either colour. */
export class TableSet {
  private readonly entries: Map<number, Entry> = new Map();

  get names(): string[] {
    const own = [...this.entries.values()].filter(({ isSwapped }) => !isSwapped);
    return own.map(({ material }) => nameOf(material));
  }

  add({ material, values }: Table): void {
    const [red, black] = material;
    const entry = { material, values, index: new TableIndex(material) };
    this.entries.set(keyOf([black, red]), { ...entry, isSwapped: true });
    this.entries.set(keyOf(material), { ...entry, isSwapped: false });
  }

  get(material: Material): Table | undefined {
    return this.entries.get(keyOf(material));
  }

  /** The value of a valid position, given as the square of each piece id. */
  valueAt(squares: Uint8Array, side: number): number {
    const key = keyAt(squares);
    if (!keyHasAttackers(key)) return DRAW;
    const entry = this.entries.get(key);
    return entry ? entry.values[entry.index.encode(squares, side, entry.isSwapped)] : MISSING;
  }
}
