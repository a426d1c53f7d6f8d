// Numbers the sets of up to five points: smaller sets first, then in the combinatorial number system.

const LARGEST = 5;

/** By size, then by the number of points to choose from. */
const CHOOSE: number[][] = [Array<number>(91).fill(1)];
for (let size = 1; size <= LARGEST; size++) {
  const row = [0];
  for (let points = 1; points <= 90; points++)
    row.push(row[points - 1] + CHOOSE[size - 1][points - 1]);
  CHOOSE.push(row);
}

/** The number of a set whose members, each below `points`, are the first `size` of `sorted`. */
export function rankSubset(sorted: ArrayLike<number>, size: number, points: number): number {
  let rank = 0;
  for (let at = 0; at < size; at++) rank += CHOOSE[at][points] + CHOOSE[at + 1][sorted[at]];
  return rank;
}

/** The members of the set with a number; `undefined` if it would have more than `most`. */
export function subsetAt(rank: number, points: number, most: number): number[] | undefined {
  let rest = rank;
  let size = 0;
  for (; size <= most && rest >= CHOOSE[size][points]; size++) rest -= CHOOSE[size][points];
  if (size > most) return undefined;
  const members: number[] = [];
  for (; size > 0; size--) {
    const member = CHOOSE[size].findLastIndex((count) => count <= rest);
    rest -= CHOOSE[size][member];
    members.push(member);
  }
  return members;
}
