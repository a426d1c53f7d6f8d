import { library } from '../../tsup.base.ts';

export default library({
  index: 'src/index.ts',
  moves: 'src/moves/index.ts',
  packed: 'src/packed/index.ts',
  text: 'src/text/index.ts',
  tree: 'src/tree/index.ts',
});
