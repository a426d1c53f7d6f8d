import { library } from '../../tsup.base.ts';

export default library({
  index: 'src/index.ts',
  internal: 'src/internal.ts',
  masters: 'src/masters.ts',
  openings: 'src/openings/index.ts',
});
