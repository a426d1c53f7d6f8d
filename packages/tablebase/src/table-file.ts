/*
 * A table's file. Numbers are little-endian.
 *
 *   0   "XQTB"
 *   4   the version, 32 bits
 *   8   a CRC-32 of everything after it
 *   12  the count of pieces in each of the seven roles, for Red and then for Black
 *   26  the bytes of a value: 1 or 2
 *   27  the values in the order of their indices, as raw deflate
 */
import crc from 'crc-32';
import { deflateSync, inflateSync } from 'fflate';
import { TablebaseError } from './errors.ts';
import { nameOf, parseMaterial } from './material.ts';
import { countIndices } from './table-index.ts';
import type { Table } from './table-set.ts';

/** "XQTB". */
const MAGIC = 0x42545158;
const VERSION = 1;
const ROLES = 7;
const [VERSION_AT, CHECK_AT, MATERIAL_AT, WIDTH_AT, VALUES_AT] = [4, 8, 12, 26, 27];

/** No table can be larger. */
export const MOST_POSITIONS = 2 ** 30;

export function writeTable({ material, values }: Table): Uint8Array {
  const packed = deflateSync(new Uint8Array(values.buffer), { level: 3 });
  const file = new Uint8Array(VALUES_AT + packed.length);
  const header = new DataView(file.buffer);
  header.setUint32(0, MAGIC, true);
  header.setUint32(VERSION_AT, VERSION, true);
  file.set([...material.flat(), values.BYTES_PER_ELEMENT], MATERIAL_AT);
  file.set(packed, VALUES_AT);
  header.setInt32(CHECK_AT, crc.buf(file.subarray(MATERIAL_AT)), true);
  return file;
}

export function readTable(file: Uint8Array): Table {
  const refusal = (reason: string): TablebaseError => new TablebaseError('bad-file', reason);
  const damaged = (): TablebaseError => refusal('The table file is cut short or damaged');
  const header = new DataView(file.buffer, file.byteOffset, file.length);
  if (file.length < VERSION_AT || header.getUint32(0, true) !== MAGIC) {
    throw refusal('This is not a table file');
  }
  if (file.length <= VALUES_AT) throw damaged();
  const version = header.getUint32(VERSION_AT, true);
  if (version !== VERSION) throw refusal(`Table files of version ${version} are not known`);
  if (header.getInt32(CHECK_AT, true) !== crc.buf(file.subarray(MATERIAL_AT))) throw damaged();

  const counts = [...file.subarray(MATERIAL_AT, WIDTH_AT)];
  const material = parseMaterial(nameOf([counts.slice(0, ROLES), counts.slice(ROLES)]));
  const size = countIndices(material);
  if (size > MOST_POSITIONS) throw damaged();
  const values = file[WIDTH_AT] === 1 ? new Uint8Array(size) : new Uint16Array(size);
  const { length } = inflateSync(file.subarray(VALUES_AT), { out: new Uint8Array(values.buffer) });
  if (length !== values.byteLength) throw damaged();
  return { material, values };
}
