import { fold } from '../../moves/fold.ts';

export interface SourceLine {
  /** As it was written. Comments and tags are cut from this. */
  text: string;
  /** With full-width forms made plain, and of the same length. Patterns are matched against this. */
  folded: string;
  /** In the file, from 1. */
  number: number;
}

export function sourceLine(text: string, number: number): SourceLine {
  return { text, folded: fold(text), number };
}
