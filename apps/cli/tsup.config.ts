import { program } from '../../tsup.base.ts';

export default program({ xq: 'src/xq.ts', helper: 'src/helper.ts' });
