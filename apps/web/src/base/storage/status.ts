import { computed, signal } from '@preact/signals';

/** `newer`: written by a later release. */
export type StorageProblem = 'damaged' | 'newer';

/** What has gone wrong in any of the page's stores, for the page to tell the user. */
export class StorageStatus {
  /** Each kind of unreadable data met so far. */
  readonly problems = signal<readonly StorageProblem[]>([]);
  /** By what could not be saved: how to try again. */
  private readonly failures = signal<ReadonlyMap<string, () => unknown>>(new Map());
  readonly isFailing = computed(() => this.failures.value.size > 0);

  report(problem: StorageProblem): void {
    const known = this.problems.peek();
    if (!known.includes(problem)) this.problems.value = [...known, problem];
  }

  fail(subject: string, retry: () => unknown): void {
    this.failures.value = new Map(this.failures.peek()).set(subject, retry);
  }

  succeed(subject: string): void {
    const failures = new Map(this.failures.peek());
    if (failures.delete(subject)) this.failures.value = failures;
  }

  retry(): void {
    for (const retry of this.failures.peek().values()) retry();
  }
}

export const storageStatus = new StorageStatus();
