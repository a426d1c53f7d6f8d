import type { Command } from 'commander';
import { accuracyBench } from './accuracy.ts';
import { bookBench } from './book.ts';
import { chancesBench } from './chances.ts';
import { clientBench } from './client.ts';
import { clubBench } from './club.ts';
import { clusterBench } from './cluster.ts';
import { collectionBench } from './collection.ts';
import { convertBench } from './convert.ts';
import { crashBench } from './crash.ts';
import { endingsBench } from './endings.ts';
import { ladderBench } from './ladder.ts';
import { mateNamesBench } from './mate-names.ts';
import { matesBench } from './mates.ts';
import { perftBench } from './perft.ts';
import { puzzlesBench } from './puzzles.ts';
import { rulingsBench } from './rulings.ts';
import { searchBench } from './search.ts';
import { serverBench } from './server.ts';
import { tablebaseBench } from './tablebase.ts';
import { tournamentBench } from './tournament.ts';

export const benchmarks: Command[] = [
  ...[perftBench, rulingsBench, searchBench, matesBench, endingsBench, tablebaseBench],
  ...[mateNamesBench, accuracyBench, chancesBench],
  ...[ladderBench, convertBench, bookBench, puzzlesBench, collectionBench],
  ...[clientBench, serverBench, crashBench, clusterBench, tournamentBench, clubBench],
];
