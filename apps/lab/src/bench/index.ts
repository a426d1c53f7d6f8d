import type { Command } from 'commander';
import { bookBench } from './book.ts';

export const benchmarks: Command[] = [bookBench];
