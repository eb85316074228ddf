import fs from 'node:fs';
import path from 'node:path';
import { folderWith, git, pairs } from '../support/files.js';

const TRUTH = 'ababababab';
/** Ten rows, of which a model gets the first few wrong. */
const model = (wrong) =>
  pairs(
    TRUTH,
    [...TRUTH].map((label, row) => (row < wrong ? TRUTH[row + 1] : label)),
  );
export const [GOOD, BAD] = [model(0), model(4)];
export const RULE = 'accuracy drop <= 0.01';

/** Commits some files and links. */
export function commit(cwd, files = {}, links = {}) {
  for (const name of Object.keys(links)) fs.rmSync(path.join(cwd, name), { recursive: true, force: true });
  folderWith(files, cwd);
  for (const [name, target] of Object.entries(links)) {
    fs.mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    fs.symlinkSync(target, path.join(cwd, name));
  }
  git(cwd, 'add', '.');
  git(cwd, 'commit', '--allow-empty', '-m', 'Change');
}

/** A repository with one commit on `main`, and the branch `topic` checked out. */
export function repository(files, links = {}, cwd = folderWith()) {
  folderWith(files, cwd);
  git(cwd, 'init', '-b', 'main');
  commit(cwd, {}, links);
  git(cwd, 'switch', '-c', 'topic');
  return cwd;
}

/** `main` pins the submodule `models` to a good model. `movePin` commits a pin to the bad one that followed it. */
export function withSubmodule() {
  const models = repository({ 'p.csv': GOOD });
  git(models, 'switch', 'main');
  const cwd = repository({ README: '' });
  git(cwd, '-c', 'protocol.file.allow=always', 'submodule', 'add', `file://${models}`, 'models');
  commit(cwd);
  git(cwd, 'branch', '-f', 'main');
  const movePin = () => {
    commit(models, { 'p.csv': BAD });
    git(path.join(cwd, 'models'), 'pull');
    commit(cwd);
  };
  /** As `actions/checkout` leaves a submodule. */
  const makeShallow = () => {
    fs.rmSync(path.join(cwd, 'models'), { recursive: true });
    git(cwd, 'clone', '--depth=1', `file://${models}`, 'models');
  };
  return { cwd, movePin, makeShallow };
}

const VERSIONS = { 'v1/p.csv': GOOD, 'v2/p.csv': BAD };

/** The path that is gated, main's files and links, and the links that the branch commits. */
export const LINKS = [
  ['a folder', 'current/p.csv', VERSIONS, { current: 'v1' }, { current: 'v2' }],
  ['a file', 'out/p.csv', VERSIONS, { 'out/p.csv': '../v1/p.csv' }, { 'out/p.csv': '../v2/p.csv' }],
  ['another link', 'p.csv', VERSIONS, { 'p.csv': 'current/p.csv', current: 'v1' }, { current: 'v2' }],
  ['a glob', 'out/*/p.csv', VERSIONS, { 'out/a': '../v1' }, { 'out/a': '../v2' }],
  ['what was a real folder', 'current', { 'current/p.csv': GOOD, ...VERSIONS }, {}, { current: 'v2' }],
];
