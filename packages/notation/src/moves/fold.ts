// Full-width forms, odd spaces and dashes, and the duplicate ideographs of old code pages.
const FOLDABLE =
  /[\u00a0\u2000-\u2015\u2212\u3000\uf900-\ufaff\ufe30\ufe50-\ufe55\ufeff\uff01-\uff5e]/g;
const FULL_WIDTH_OFFSET = 0xfee0;

function foldCharacter(character: string): string {
  const code = character.charCodeAt(0);
  if (code > 0xff00) return String.fromCharCode(code - FULL_WIDTH_OFFSET);
  // Big5's colon.
  if (code === 0xfe30) return ':';
  if (code >= 0xf900 && code < 0xfeff) {
    const unified = character.normalize('NFKC');
    return unified.length === 1 ? unified : character;
  }
  return /\p{Pd}|\u2212/u.test(character) ? '-' : ' ';
}

/**
 * Replaces look-alike characters by their plain forms. Unlike NFKC it keeps the length, so an
 * offset in the result is also an offset in the original.
 */
export function fold(text: string): string {
  return text.replace(FOLDABLE, foldCharacter);
}
