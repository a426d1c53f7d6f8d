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

/** A flag that takes a whole number of at least 1. */
export function countOption(flags: string, description: string, fallback: number): Option {
  return new Option(flags, description).default(fallback).argParser((text) => {
    if (Number.isInteger(Number(text)) && Number(text) >= 1) return Number(text);
    throw new Error(`${flags} takes a whole number from 1, not "${text}"`);
  });
}
