import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { GameRecord, RecordedMove } from '@xq/notation';
import { Game, type RuleSetName } from '@xq/rules';
import { addMove, continuations, follow, type Path, stepped } from './tree.ts';

const UNDO_STEPS = 100;

interface Version {
  record: GameRecord;
  path: Path;
}

/** A game under study: its tree, the cursor in it, and the edits that can be undone. */
export class Study {
  readonly record: Signal<GameRecord>;
  readonly path: Signal<Path> = signal([]);
  readonly earlier: Signal<readonly Version[]> = signal([]);
  /** The moves up to the cursor. */
  readonly line: ReadonlySignal<RecordedMove[]> = computed(
    () => follow(this.record.value, this.path.value).moves,
  );
  /** The game at the cursor. It stays the same object while only notes change. */
  readonly game: ReadonlySignal<Game>;
  /** Edits of the same kind at the same move, such as typing, are undone together. */
  private lastEdit: string | undefined;

  constructor(
    record: GameRecord,
    readonly rules: RuleSetName,
    private readonly save: (record: GameRecord) => void,
  ) {
    this.record = signal(record);
    const moves = computed(() => this.line.value.map(({ move }) => move).join());
    this.game = computed(() => {
      const game = new Game(record.fen, { rules });
      for (const move of moves.value.split(',')) if (move) game.play(move);
      return game;
    });
  }

  /** What comments and arrows belong to at the cursor. */
  get annotated(): { comment?: string } {
    return this.line.value.at(-1) ?? this.record.value;
  }

  goTo(path: Path): void {
    this.path.value = path;
  }

  goToPly(ply: number): void {
    this.goTo(stepped(this.record.peek(), [], ply));
  }

  step(plies: number): void {
    this.goTo(stepped(this.record.peek(), this.path.peek(), plies));
  }

  /** Goes to the next or previous alternative to the current move. */
  sidestep(by: number): void {
    const path = this.path.peek();
    const fork = path.slice(0, -1);
    const choice = path[fork.length] + by;
    if (continuations(this.record.peek(), fork)[choice]) this.goTo([...fork, choice]);
  }

  /** Follows a legal move if the tree has it, and adds it if not. */
  play(move: string): void {
    const path = this.path.peek();
    const choice = continuations(this.record.peek(), path).findIndex((next) => next.move === move);
    if (choice >= 0) this.goTo([...path, choice]);
    else this.edit((record) => addMove(record, path, move));
  }

  setComment(comment: string): void {
    this.edit((record, path) => {
      const owner = follow(record, path).moves.at(-1) ?? record;
      if (comment) owner.comment = comment;
      else delete owner.comment;
      return path;
    }, 'comment');
  }

  /** `change` alters a copy of the record, and gives the new cursor. */
  edit(change: (record: GameRecord, path: Path) => Path, kind?: string): void {
    const before = { record: this.record.peek(), path: this.path.peek() };
    const record = structuredClone(before.record);
    const path = change(record, before.path);
    const edit = kind && `${kind} ${path.join()}`;
    const continues = edit !== undefined && edit === this.lastEdit;
    this.lastEdit = edit;
    this.show(
      { record, path },
      continues ? this.earlier.peek() : [...this.earlier.peek(), before].slice(-UNDO_STEPS),
    );
  }

  undo(): void {
    const earlier = this.earlier.peek();
    this.lastEdit = undefined;
    if (earlier.length > 0) this.show(earlier[earlier.length - 1], earlier.slice(0, -1));
  }

  private show({ record, path }: Version, earlier: readonly Version[]): void {
    batch(() => {
      this.record.value = record;
      this.path.value = path;
      this.earlier.value = earlier;
    });
    this.save(record);
  }
}
