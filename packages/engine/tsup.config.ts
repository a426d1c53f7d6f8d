import { pinConstants } from '../../scripts/pin-constants.ts';
import { library } from '../../tsup.base.ts';

export default {
  ...library({
    index: 'src/index.ts',
    client: 'src/client.ts',
    worker: 'src/worker.ts',
    uci: 'src/uci/index.ts',
    internal: 'src/internal.ts',
    review: 'src/review/index.ts',
  }),
  plugins: [pinConstants],
};
