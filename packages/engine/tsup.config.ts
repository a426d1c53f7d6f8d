import { INLINE_CONSTANTS, library } from '../../tsup.base.ts';

export default {
  ...INLINE_CONSTANTS,
  ...library({
    index: 'src/index.ts',
    client: 'src/client.ts',
    worker: 'src/worker.ts',
    uci: 'src/uci/index.ts',
    review: 'src/review/index.ts',
    perft: 'src/perft.ts',
    internal: 'src/internal.ts',
  }),
};
