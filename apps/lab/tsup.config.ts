import { program } from '../../tsup.base.ts';

export default { ...program({ lab: 'src/lab.ts' }), skipNodeModulesBundle: true };
