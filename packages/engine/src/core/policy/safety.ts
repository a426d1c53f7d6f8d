// How safely a piece stands on a point, from the two sides' bytes of an `AttackMap`.

/** None, or one of four cheapest attackers, alone or not; each with no defender, one or more. */
export const SAFETIES = 27;
/** By role: its class among the attackers, counted from 1. */
export const CLASS_OF_ROLE = Uint8Array.of(4, 1, 1, 2, 3, 2, 1);

/** By byte: how many attackers there are, up to two. */
function makeCounts(): Uint8Array {
  const counts = new Uint8Array(256);
  for (let byte = 1; byte < 256; byte++) counts[byte] = Math.min(2, (byte & 3) + counts[byte >> 2]);
  return counts;
}

const COUNT = makeCounts();

function makeThreats(): Uint8Array {
  const threats = new Uint8Array(256);
  for (let byte = 1; byte < 256; byte++) {
    const cheapest = (31 - Math.clz32(byte & (0 - byte))) >> 1;
    threats[byte] = 3 * (2 * cheapest + COUNT[byte]);
  }
  return threats;
}

function makeLosses(): Uint8Array {
  const losses = new Uint8Array(CLASS_OF_ROLE.length * SAFETIES);
  for (let role = 0; role < CLASS_OF_ROLE.length; role++) {
    for (let safety = 3; safety < SAFETIES; safety++) {
      const cheapest = ((safety + 3) / 6) | 0;
      const isLost = safety % 3 === 0 || cheapest < CLASS_OF_ROLE[role];
      losses[role * SAFETIES + safety] = isLost ? 1 : 0;
    }
  }
  return losses;
}

const THREAT = makeThreats();
const LOSS = makeLosses();

/** One number for a role and its safety. */
export function safetyOf(role: number, attackers: number, defenders: number): number {
  return role * SAFETIES + THREAT[attackers] + COUNT[defenders];
}

/** 1 if the piece is attacked, and is loose or worth more than its attacker. Otherwise 0. */
export function dangerOf(safety: number): number {
  return LOSS[safety];
}
