import { program } from '../../tsup.base.ts';

export default { ...program({ index: 'src/index.ts', settings: 'src/settings.ts' }), dts: true };
