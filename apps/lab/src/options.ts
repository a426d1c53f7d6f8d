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
export function countOption(flags: string, description: string, fallback?: number): Option {
  return new Option(flags, description).default(fallback).argParser((text) => {
    if (Number.isInteger(Number(text)) && Number(text) >= 1) return Number(text);
    throw new Error(`${flags} takes a whole number from 1, not "${text}"`);
  });
}

export function readPair(flag: string, text: string, separator: string): [number, number] {
  const pair = text.split(separator).map((part) => (part === '' ? Number.NaN : Number(part)));
  if (pair.length === 2 && pair.every(Number.isFinite)) return [pair[0], pair[1]];
  throw new Error(`${flag} takes two numbers with "${separator}" between them, not "${text}"`);
}

export function sprtOption(): Option {
  return new Option('--sprt <elo0,elo1>', 'stop when the games tell these two apart').argParser(
    (text) => readPair('--sprt', text, ','),
  );
}
