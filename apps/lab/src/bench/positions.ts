/** Two openings, four middlegames and two endgames. */
export const POSITIONS: readonly string[] = [
  'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w',
  'r1bakabr1/9/1cn3nc1/p1p1p3p/6p2/2P6/P3P1P1P/1CN1C1N2/9/R1BAKABR1 w',
  'r3kab2/4a4/2n1b2rc/pcp1pR2p/6pn1/1CP6/P3P1P1P/2N1C1N2/3R5/2BAKAB2 w',
  'r1bakab2/4n4/1c7/p1p1R3p/6p2/2P4r1/P3P1c1P/3C2N2/5R3/1NBAKAB2 w',
  '2bakc3/2C1a4/4b1R2/4p3p/p5p2/2C6/P3P3P/4B1r2/3r5/2BAKR3 w',
  '3akab2/9/2n1b1c2/p3p3p/2p3p2/1R2P4/P1P3r1P/2N1B3C/4A4/2BAK4 b',
  '2bak4/4a4/4b4/p3n3p/6p2/2P1N4/P7P/4B3C/4A1c2/2BAK4 w',
  '3k1ab2/4a4/4b4/3P4R/9/2r6/8P/4B4/4A4/2BAK4 w',
];
