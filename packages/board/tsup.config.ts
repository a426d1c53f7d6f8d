import { library } from '../../tsup.base.ts';

export default library({
  index: 'src/index.ts',
  simplified: 'src/sets/simplified.ts',
  pictures: 'src/sets/pictures.ts',
});
