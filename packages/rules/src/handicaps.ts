/** The name of a handicap start. */
export type Handicap =
  | 'left-horse'
  | 'right-horse'
  | 'two-horses'
  | 'one-cannon'
  | 'two-cannons'
  | 'one-chariot'
  | 'two-chariots'
  | 'nine-pieces';

function start(back: string, cannons: string = '1C5C1', pawns: string = 'P1P1P1P1P'): string {
  return `rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/${pawns}/${cannons}/9/${back} w - - 0 1`;
}

/** The FENs of the usual handicap starts. By custom, the stronger player takes Red and moves first. */
export const HANDICAPS: Readonly<Record<Handicap, string>> = Object.freeze({
  /** 让左马 */
  'left-horse': start('R1BAKABNR'),
  /** 让右马 */
  'right-horse': start('RNBAKAB1R'),
  /** 让双马 */
  'two-horses': start('R1BAKAB1R'),
  /** 让单炮: the left one. */
  'one-cannon': start('RNBAKABNR', '7C1'),
  /** 让双炮 */
  'two-cannons': start('RNBAKABNR', '9'),
  /** 让单车: the left one. */
  'one-chariot': start('1NBAKABNR'),
  /** 让双车 */
  'two-chariots': start('1NBAKABN1'),
  /** 让九子: all pawns, advisors and elephants. */
  'nine-pieces': start('RN2K2NR', '1C5C1', '9'),
});
