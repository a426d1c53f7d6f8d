import type { PieceSet, Role } from '../types.ts';
import { traditional } from './traditional.ts';

function disc(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

/** The gaps between the spokes of a wheel, to be cut out of a disc. */
function spokeGaps(x: number, y: number, hub: number, rim: number, spokes: number): string {
  const at = (r: number, angle: number): string =>
    `${Math.round(x + r * Math.cos(angle))} ${Math.round(y + r * Math.sin(angle))}`;
  const halfSpoke = 7;
  const step = (2 * Math.PI) / spokes;
  return Array.from({ length: spokes }, (_, i) => {
    const [a, b] = [i * step, (i + 1) * step];
    return (
      `M${at(hub, a + halfSpoke / hub)}L${at(rim, a + halfSpoke / rim)}` +
      `A${rim} ${rim} 0 0 1 ${at(rim, b - halfSpoke / rim)}L${at(hub, b - halfSpoke / hub)}z`
    );
  }).join('');
}

const drawings: Record<Role, string> = {
  // A crown.
  king:
    'M-88 58L-118-52L-54-4L0-92L54-4L118-52L88 58zM0-8L-19 18L0 44L19 18z' +
    'M-86 72H86a15 15 0 0 1 0 30H-86a15 15 0 0 1 0-30z' +
    disc(0, -114, 19) +
    disc(-124, -72, 16) +
    disc(124, -72, 16),
  // A guard's shield.
  advisor:
    'M0-128Q48-96 102-96V-8Q100 88 0 138Q-100 88-102-8V-96Q-48-96 0-128z' +
    'M0-98Q-36-78-78-73V-8H0V108Q76 68 78-8H0z',
  elephant:
    'M-52-96Q-22-102-2-86Q40-98 82-82Q122-64 124-10L136 34L124 38L114 12Q112 34 104 48V104H62V52' +
    'Q34 60 6 52V104H-38V30Q-58 26-72 10Q-92 14-94 40Q-96 66-80 76L-92 98Q-128 82-126 30' +
    'Q-126-8-118-40Q-106-90-52-96z' +
    'M-34-68Q10-80 16-42Q18 0-20 14Q-40 6-46-14Q-32 0-21 1Q6-12 4-42Q0-68-34-68z' +
    disc(-80, -42, 9),
  horse:
    'M-62 122Q-64 70-20 36Q0 18-4-2Q-28 14-52 14L-80 40Q-92 48-102 38L-118 22Q-126 10-118-2' +
    'L-72-66Q-60-88-38-98L-40-136L-8-108L10-134L22-102Q124-66 102 122z' +
    'M28-74Q88-36 78 100H66Q74-28 28-74z' +
    disc(-44, -54, 10),
  // A chariot's wheel.
  chariot: disc(0, 0, 130) + spokeGaps(0, 0, 38, 102, 8) + disc(0, 0, 13),
  cannon:
    'M-108 8Q-116-22-86-38L78-104L84-114L104-122L132-58L112-50L100-53L44-18' +
    'A76 76 0 0 0-74 34Q-98 34-108 8z' +
    'M-76 52Q-76 76-62 96L-104 114L-124 88z' +
    disc(-2, 50, 62) +
    spokeGaps(-2, 50, 18, 44, 6),
  // A foot soldier under a wide hat.
  pawn:
    'M0-128Q34-88 92-66Q0-46-92-66Q-34-88 0-128z' +
    'M-42-46Q0-40 42-46Q44 10 0 12Q-44 10-42-46z' +
    'M-30 18L0 50L30 18Q78 34 82 112H-82Q-78 34-30 18z',
};

/** Pictures, for people who do not read the characters. */
export const pictures: PieceSet = {
  kind: 'pictures',
  red: drawings,
  black: drawings,
  river: traditional.river,
};
