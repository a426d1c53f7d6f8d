// npm runs this when it installs the repository from git. pnpm does too, on every install of ours.
import { install, pnpm } from './workspace.mjs';

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  install();
  pnpm('run', 'build', '--filter=@xq/cli');
}
