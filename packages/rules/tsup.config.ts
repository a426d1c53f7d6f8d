import { INLINE_CONSTANTS, library } from '../../tsup.base.ts';

export default {
  ...INLINE_CONSTANTS,
  ...library({
    index: 'src/index.ts',
    core: 'src/core/index.ts',
    china: 'src/china.ts',
    explain: 'src/explain.ts',
  }),
};
