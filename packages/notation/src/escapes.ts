// No format has a way of its own to hold every character, so all use HTML's numeric references:
// a `}` inside a PGN comment becomes `&#125;`. Other programs still open such a file.

const REFERENCE = /&#(?:(\d{1,7})|x([\da-f]{1,6}));/gi;
const NAMED: Record<string, string> = {
  amp: '&',
  apos: "'",
  gt: '>',
  lt: '<',
  nbsp: '\u00a0',
  quot: '"',
};
const MARKUP_REFERENCE = /&(?:#\d{1,7}|#x[\da-fA-F]{1,6}|(amp|apos|gt|lt|nbsp|quot));/g;

/**
 * What no format holds safely: anything that reads as a reference, control characters but tab and
 * newline, and broken Unicode.
 */
const FRAGILE = /&(?=#?\w+;)|[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\ufeff\ufffd]/gu;

export function reference(character: string): string {
  return `&#${character.codePointAt(0)};`;
}

/** Escapes the fragile characters, and those that a format reserves (a global pattern). */
export function escapeText(text: string, reserved?: RegExp): string {
  const escaped = text.replace(FRAGILE, reference);
  return reserved ? escaped.replace(reserved, reference) : escaped;
}

function resolveReferences(text: string): string {
  return text.replace(REFERENCE, (whole, decimal?: string, hex?: string) => {
    const code = decimal ? Number(decimal) : Number.parseInt(hex ?? '', 16);
    return code > 0x10ffff ? whole : String.fromCodePoint(code);
  });
}

/** Stored text as its author meant it: trimmed, with `\n` for line ends and no references. */
export function unescapeText(stored: string): string {
  const text = tidy(stored);
  return text.includes('&#') ? resolveReferences(text) : text;
}

/** The same for text from HTML or XML, which also has named references. */
export function unescapeMarkup(stored: string): string {
  return tidy(stored).replace(MARKUP_REFERENCE, (whole, name?: string) =>
    name ? NAMED[name] : resolveReferences(whole),
  );
}

export function tidy(stored: string): string {
  return stored.replace(/\r\n?/g, '\n').trim();
}
