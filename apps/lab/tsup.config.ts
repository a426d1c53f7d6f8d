import { program } from '../../tsup.base.ts';

export default {
  ...program({ lab: 'src/lab.ts', thread: 'src/threads/thread.ts' }),
  skipNodeModulesBundle: true,
  // That package has no build of its own.
  noExternal: [/^@xq\/launchers/],
};
