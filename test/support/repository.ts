import { command, folderWith, git } from './files.js';

export const env = { PATH: process.env.PATH };
export function repository(files) {
  const cwd = folderWith(files);
  git(cwd, 'init', '-b', 'main');
  const commit = (more) => {
    folderWith(more, cwd);
    git(cwd, 'add', '.');
    git(cwd, 'commit', '--allow-empty', '-m', 'Change');
  };
  return { cwd, commit, gate: (...flags) => command(flags, { cwd, env }) };
}
