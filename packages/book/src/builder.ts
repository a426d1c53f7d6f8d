import type { GameRecord, GameResult } from '@xq/notation';
import { PACKED_BYTES, packCanonical, unpackPosition } from '@xq/notation/packed';
import { isLegalMove, Position, parseMove, RED } from '@xq/rules/core';
import { mirrorIf, type Results, weightOf } from './book.ts';
import { BookError } from './errors.ts';
import { bytesOf, canonical, keyOf } from './keys.ts';
import { type Tree, type TreeNode, writeNative } from './native.ts';

/** Settings of a `BookBuilder`. */
export interface BuildOptions {
  /** Moves that weigh less are left out; 4 by default. */
  minWeight?: number;
  /** How many plies of each game count; 40 by default. */
  plies?: number;
}

/** What went into a book. */
export interface BuildSummary {
  /** Distinct games that counted. */
  games: number;
  /** Further copies of a game, mirror images included. */
  duplicates: number;
  /** Games whose copies disagree on the result. The majority decides, and a tie is a draw. */
  disputed: number;
  /** Distinct games that were left out because they have no result. */
  unfinished: number;
  positions: number;
  moves: number;
}

const RESULTS: readonly GameResult[] = ['1-0', '1/2-1/2', '0-1'];
const DRAW = 1;
const DEEPEST = 1000;

/** A move from a position in its canonical form. All games with that move count here. */
interface Edge extends Results {
  move: number;
  /** Set on the one move by which the book's tree reaches a position. */
  child: Node | undefined;
  sibling: Edge | undefined;
  /** The last game that counted it, so that a repetition does not count twice. */
  lastGame: number;
}

interface Node {
  firstEdge: Edge | undefined;
  parent: Node | undefined;
  /** Whether it has a book move, or leads to a position that has. */
  isNeeded: boolean;
}

function edgeOf(node: Node, move: number): Edge {
  for (let edge = node.firstEdge; edge; edge = edge.sibling) if (edge.move === move) return edge;
  const sibling = node.firstEdge;
  node.firstEdge = { move, wins: 0, draws: 0, losses: 0, child: undefined, sibling, lastGame: -1 };
  return node.firstEdge;
}

/** The index in `RESULTS` that most copies have. */
function majorityResult(votes: readonly number[]): number {
  const most = Math.max(...votes);
  return votes.indexOf(most) === votes.lastIndexOf(most) ? votes.indexOf(most) : DRAW;
}

/** Makes a book from games. The same games give the same bytes, in whatever order they come. */
export class BookBuilder {
  private readonly minWeight: number;
  private readonly plies: number;
  /** By a game's packed start and moves: how many copies had each of `RESULTS`. */
  private readonly games: Map<string, number[]> = new Map();
  private copies: number = 0;

  constructor({ minWeight = 4, plies = 40 }: BuildOptions = {}) {
    if (!Number.isInteger(minWeight)) {
      throw new BookError('bad-option', `minWeight must be a whole number, not ${minWeight}`);
    }
    if (!Number.isInteger(plies) || plies < 1 || plies > DEEPEST) {
      throw new BookError('bad-option', `plies must be from 1 to ${DEEPEST}, not ${plies}`);
    }
    this.minWeight = minWeight;
    this.plies = plies;
  }

  /** Takes a game's main line. Throws a `BookError` on an illegal move, and then counts nothing. */
  add(game: Pick<GameRecord, 'fen' | 'moves' | 'result'>): void {
    const position = Position.fromFen(game.fen);
    const start = packCanonical(position);
    const moves = game.moves.map(({ move: text }, ply) => {
      const move = parseMove(text);
      if (!isLegalMove(position, move)) {
        throw new BookError('bad-game', `the move ${text} at ply ${ply + 1} is illegal`);
      }
      position.makeMove(move);
      return move;
    });
    const asymmetric = moves.find((move) => move !== mirrorIf(true, move)) ?? 0;
    const mirrored = start.symmetrical ? mirrorIf(true, asymmetric) < asymmetric : start.mirrored;
    const line = moves.map((move) => String.fromCharCode(mirrorIf(mirrored, move)));
    const key = [keyOf(start.bytes), ...line].join('');
    const votes = this.games.get(key) ?? [0, 0, 0];
    if (RESULTS.includes(game.result)) votes[RESULTS.indexOf(game.result)]++;
    this.games.set(key, votes);
    this.copies++;
  }

  /** The book's file, for `openBook`. */
  finish(): { bytes: Uint8Array; summary: BuildSummary } {
    const duplicates = this.copies - this.games.size;
    const summary = { games: 0, duplicates, disputed: 0, unfinished: 0, positions: 0, moves: 0 };
    const nodes = new Map<string, Node>();
    for (const [game, votes] of [...this.games].sort(([a], [b]) => (a < b ? -1 : 1))) {
      const differentResults = votes.filter((count) => count > 0).length;
      if (differentResults > 1) summary.disputed++;
      if (differentResults === 0) summary.unfinished++;
      else this.count(nodes, game, summary.games++, majorityResult(votes));
    }
    for (const node of nodes.values()) {
      const before = summary.moves;
      for (let edge = node.firstEdge; edge; edge = edge.sibling)
        if (this.keeps(edge)) summary.moves++;
      if (summary.moves === before) continue;
      summary.positions++;
      for (let at: Node | undefined = node; at && !at.isNeeded; at = at.parent) at.isNeeded = true;
    }
    const trees: Tree[] = [];
    for (const [key, node] of nodes) {
      if (node.isNeeded && !node.parent) trees.push(this.treeOf(bytesOf(key), node));
    }
    return { bytes: writeNative(trees), summary };
  }

  private keeps(edge: Edge): boolean {
    return weightOf(edge) >= this.minWeight;
  }

  private count(nodes: Map<string, Node>, game: string, number: number, result: number): void {
    const position = Position.fromFen(unpackPosition(bytesOf(game.slice(0, PACKED_BYTES))));
    let parent: Node | undefined;
    let edge: Edge | undefined;
    for (let at = PACKED_BYTES; at < Math.min(game.length, PACKED_BYTES + this.plies); at++) {
      const { key, move } = canonical(position, game.charCodeAt(at));
      let node = nodes.get(key);
      if (!node) {
        node = { firstEdge: undefined, parent, isNeeded: false };
        nodes.set(key, node);
        if (edge) edge.child = node;
      }
      edge = edgeOf(node, move);
      if (edge.lastGame !== number) {
        edge.lastGame = number;
        if (result === DRAW) edge.draws++;
        else if (result < DRAW === (position.side === RED)) edge.wins++;
        else edge.losses++;
      }
      parent = node;
      position.makeMove(game.charCodeAt(at));
    }
  }

  private treeOf(root: Uint8Array, top: Node): Tree {
    const position = Position.fromFen(unpackPosition(root));
    const nodes: TreeNode[] = [];
    const pending = [{ node: top, move: 0, ply: 0 }];
    for (let next = pending.pop(); next; next = pending.pop()) {
      while (next.ply > 0 && position.ply >= next.ply) position.unmakeMove();
      if (next.ply > 0) position.makeMove(next.move);
      const { mirrored } = packCanonical(position);
      const moves: TreeNode['moves'] = [];
      for (let edge = next.node.firstEdge; edge; edge = edge.sibling) {
        const move = mirrorIf(mirrored, edge.move);
        const child = edge.child?.isNeeded ? edge.child : undefined;
        const results = this.keeps(edge) ? edge : undefined;
        if (child) pending.push({ node: child, move, ply: next.ply + 1 });
        if (child || results) moves.push({ move, results, leadsOn: child !== undefined });
      }
      nodes.push({ moves });
    }
    return { root, nodes };
  }
}
