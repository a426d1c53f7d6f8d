import type { Command } from 'commander';

export const benchmarks: Command[] = [];
