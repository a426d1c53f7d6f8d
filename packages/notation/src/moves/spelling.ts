import type { Role, Side } from '@xq/rules';

export type Action = 'advance' | 'retreat' | 'sideways';

/** Where a piece stands among its like on a file. A number counts from the front, from 1. */
export type Place = 'front' | 'middle' | 'rear' | number;

/** The fields of Chinese and WXF notation. Files are 1-9 from the mover's right. */
export interface RelativeSpelling {
  kind: 'relative';
  role: Role;
  file: number | undefined;
  place: Place | undefined;
  action: Action;
  /** A distance or a target file, depending on the role and the action. */
  number: number;
}

/** Coordinates and Western algebraic. Files are 0-8; ranks are as written, from 0 or from 1. */
export interface AlgebraicSpelling {
  kind: 'algebraic';
  role: Role | undefined;
  fromFile: number | undefined;
  fromRank: number | undefined;
  toFile: number;
  toRank: number;
}

/** What a move's text says, before any position is consulted. */
export type Spelling = RelativeSpelling | AlgebraicSpelling;

/** One move as it was written. Instances are shared, so they never change. */
export interface WrittenMove {
  readonly text: string;
  readonly notation: 'chinese' | 'wxf' | 'vietnamese' | 'coordinates' | 'western' | 'digits';
  /** Its meaning when letter case is respected. Absent for `rb0` and `M8.7`, which need the next two. */
  readonly spelling: Spelling | undefined;
  /** Its meanings in Western algebraic that has lost its case. */
  readonly caseless?: readonly Spelling[];
  /** Its meanings in Vietnamese notation. `P2.5` has one, and another `spelling` as WXF. */
  readonly vietnamese?: readonly Spelling[];
  /** The side that by custom writes this way: 五 or `C` for Red, 5 or `c` for Black. */
  readonly hand?: Side;
}

/** The conventions that a single move's text does not show. */
export interface Dialect {
  firstRank: 0 | 1;
  caseless: boolean;
  /** Whether a text that is both WXF and Vietnamese notation is the latter. */
  vietnamese?: boolean;
}

export const ICCS: Dialect = { firstRank: 0, caseless: false };
export const VIETNAMESE: Dialect = { firstRank: 0, caseless: false, vietnamese: true };
