import { Option } from 'commander';

/** A flag that takes a number of at least 0. */
export function numberOption(flags: string, description: string, fallback?: number): Option {
  const option = new Option(flags, description).argParser((text) => {
    if (text.trim() === '' || !(Number(text) >= 0)) {
      throw new Error(`${flags} takes a number, not "${text}"`);
    }
    return Number(text);
  });
  return fallback === undefined ? option : option.default(fallback);
}
