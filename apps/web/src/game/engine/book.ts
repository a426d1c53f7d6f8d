// The book is unpacked in a worker of its own, because on a phone that would hold up a drag.
import BookWorker from './book.worker.ts?worker';
import type { BookAnswer, BookCall, bookService } from './book-service.ts';

type Service = typeof bookService;

const waiting = new Map<number, { call: BookCall; settle(answer: BookAnswer): void }>();
let nextId = 0;
let worker: Worker | undefined;

function receive(answer: BookAnswer): void {
  waiting.get(answer.id)?.settle(answer);
  waiting.delete(answer.id);
}

function answerHere(call: BookCall): void {
  import('./book-service.ts').then(
    ({ answer }) => receive(answer(call)),
    (error) => receive({ id: call.id, error: String(error) }),
  );
}

try {
  worker = new BookWorker();
  worker.addEventListener('message', ({ data }) => receive(data));
  worker.addEventListener('error', () => {
    worker = undefined;
    for (const { call } of waiting.values()) answerHere(call);
  });
} catch {
  worker = undefined;
}

export function askBook<Method extends keyof Service>(
  method: Method,
  ...values: Parameters<Service[Method]>
): Promise<ReturnType<Service[Method]>> {
  return new Promise((resolve, reject) => {
    const call = { id: nextId++, method, values };
    const settle = ({ result, error }: BookAnswer): void =>
      error === undefined
        ? resolve(result as ReturnType<Service[Method]>)
        : reject(new Error(error));
    waiting.set(call.id, { call, settle });
    if (worker) worker.postMessage(call);
    else answerHere(call);
  });
}
