import type { RuleSet } from '@xq/rules';
import type { Position } from '@xq/rules/core';
import type { SearchParameters } from './core/search/parameters.ts';
import type { EndgameTables } from './endgame-tables.ts';
import { Engine } from './engine.ts';
import type { SearchResult } from './request.ts';

export interface LabOptions {
  hashMb?: number;
  network?: Uint8Array | false;
  /** Scores are not scaled in endings or near the move limit. */
  rawScores?: boolean;
  javaScript?: boolean;
  tables?: EndgameTables;
  parameters?: Partial<SearchParameters>;
}

export interface LabLimits {
  nodes?: number;
  /** No new depth is begun after so many nodes. */
  softNodes?: number;
  timeMs?: number;
}

/** An `Engine` with the settings that are not published. */
export class LabEngine {
  private readonly engine: Engine;

  constructor(options: LabOptions) {
    this.engine = new Engine(options);
  }

  clear(): void {
    this.engine.clear();
  }

  search(position: Position, rules: RuleSet, limits: LabLimits): SearchResult {
    return this.engine.searchPosition(position, rules, limits);
  }
}
