import { cp } from 'node:fs/promises';
import { program } from '../../tsup.base.ts';

export default {
  ...program({ xq: 'src/xq.ts', helper: 'src/helper.ts' }),
  onSuccess: () => cp('../web/dist', 'dist/client', { recursive: true }),
};
