import { quote } from '../errors.ts';
import { reference } from '../escapes.ts';

/** Something that a written file does not hold, for wording it in another language. */
export interface Loss {
  /**
   * `tags` have no place in the format; a `bad-tag` has a name that is reserved, taken or too long;
   * a `long-tag` is cut; `glyphs` are marks such as `!`; `counters` are the FEN's; and `characters`
   * are those that the encoding lacks.
   */
  kind: 'tags' | 'bad-tag' | 'long-tag' | 'glyphs' | 'counters' | 'characters';
  /** The names of the tags, or the characters. */
  text?: string;
  /** For a `long-tag`, how many bytes fit. */
  size?: number;
}

/** `target` is the name of the format, or for `characters` of the encoding. */
export function describeLoss({ kind, text = '', size }: Loss, target: string): string {
  switch (kind) {
    case 'tags':
      return `${target} has no place for the tags ${text}`;
    case 'bad-tag':
      return `the tag ${quote(text)} is left out: its name is reserved, taken or too long`;
    case 'long-tag':
      return `the tag ${text} is cut to ${target}'s ${size} bytes`;
    case 'glyphs':
      return `${target} has no place for marks such as ! and ?`;
    case 'counters':
      return `${target} has no place for the FEN's move counters`;
    case 'characters':
      return `${target} lacks ${quote(text)}, which other programs will show as numbers such as ${reference([...text][0])}`;
  }
}
