import { NAMES } from './names.ts';
import { BLACK_TERMS, RED_TERMS, type Term } from './terms.ts';

/** An opening's name. */
export interface Opening {
  /** Its ECCO code, such as `C00`. */
  code: string;
  /** In simplified characters, such as 中炮对屏风马. */
  chinese: string;
  english: string;
}

function termsOf(code: string): [red: Term[], black: Term[]] {
  const [red, black] = NAMES[code].split(' / ');
  return [
    red.split(' ').map((name) => RED_TERMS[name]),
    black?.split(' ').map((name) => BLACK_TERMS[name]) ?? [],
  ];
}

function inEnglish(terms: readonly Term[]): string {
  const [head, ...rest] = terms.map(([english]) => english).filter(Boolean);
  return rest.reduce((name, part) => `${name}${part.startsWith('into ') ? '' : ','} ${part}`, head);
}

export function describe(code: string): Opening {
  const [red, black] = termsOf(code);
  return {
    code,
    chinese: NAMES[code].replace(' / ', '对').replaceAll(' ', ''),
    english: black.length === 0 ? inEnglish(red) : `${inEnglish(red)} vs ${inEnglish(black)}`,
  };
}

const requirements = new Map<string, string[][]>();

/** The moves that make a name true: one from each list. */
export function requiredMoves(code: string): string[][] {
  let lists = requirements.get(code);
  if (!lists) {
    const moves = termsOf(code).flatMap((terms) =>
      terms.flatMap(([, wxf]) => wxf?.split(' ') ?? []),
    );
    lists = [...new Set(moves)].map((alternatives) => alternatives.split('|'));
    requirements.set(code, lists);
  }
  return lists;
}
