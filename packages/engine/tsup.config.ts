import { library } from '../../tsup.base.ts';

export default library({
  index: 'src/index.ts',
  client: 'src/client.ts',
  worker: 'src/worker.ts',
  uci: 'src/uci/index.ts',
  review: 'src/review/index.ts',
  perft: 'src/perft.ts',
  internal: 'src/internal.ts',
});
