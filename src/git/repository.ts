import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { LIMITS } from '../data/limits.js';
import { withSlashes } from '../formats/files.js';

/** What git printed, or null when it failed or is not installed. */
export function gitBytes(cwd: string, args: string[], input?: Buffer | string): Buffer | null {
  const env = { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_LFS_SKIP_SMUDGE: '0' };
  const { status, stdout } = spawnSync('git', args, {
    cwd,
    input,
    env,
    timeout: 300_000,
    maxBuffer: LIMITS.unpackedBytes,
  });
  return status === 0 ? stdout : null;
}

export function git(cwd: string, ...args: string[]): string | null {
  return gitBytes(cwd, args)?.toString().trim() ?? null;
}

/** The nearest folder that exists, of a path or a glob. */
function folderOf(absolute: string): string {
  const isFolder = existsSync(absolute) && statSync(absolute).isDirectory();
  return isFolder || path.dirname(absolute) === absolute ? absolute : folderOf(path.dirname(absolute));
}

/** The top of the work tree that holds a file. */
export function repositoryOf(written: string): string | null {
  return git(folderOf(path.resolve(withSlashes(written))), 'rev-parse', '--show-toplevel');
}

/** A path or a glob as the repository at `root` names it, or null when it lies outside. */
export function pathWithin(root: string, written: string): string | null {
  const absolute = path.resolve(withSlashes(written));
  const folder = folderOf(absolute);
  const inside = withSlashes(
    path.relative(realpathSync(root), path.join(realpathSync(folder), path.relative(folder, absolute))),
  );
  return /^\.\.(\/|$)/.test(inside) || path.isAbsolute(inside) ? null : inside;
}

/** `cat-file` shows the parents even in a checkout of depth 1. */
export function checkedOut(cwd: string): { sha: string; parents: string[] } | null {
  const [header] = String(gitBytes(cwd, ['cat-file', '--batch'], 'HEAD\n') ?? '').split('\n\n');
  const sha = /^([\da-f]+) commit /.exec(header)?.[1];
  return sha ? { sha, parents: header.match(/(?<=^parent )[\da-f]+$/gm) ?? [] } : null;
}

/** The SHA-256 of the file that a Git LFS pointer stands for, or null when these bytes are no pointer. */
export function lfsHash(bytes: Buffer): string | null {
  return (
    /^version https:\/\/git-lfs\S*\n(?:.*\n)*?oid sha256:([\da-f]{64})\n/.exec(
      bytes.toString('latin1', 0, 1024),
    )?.[1] ?? null
  );
}

export function sha256(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** A pointer's file: from the repository's own store, or else through git-lfs. Null when it cannot be had. */
export function lfsObject(root: string, pointer: Buffer, hash: string): Buffer | null {
  const stored = path.resolve(
    root,
    git(root, 'rev-parse', '--git-common-dir') ?? '.git',
    'lfs/objects',
    hash.slice(0, 2),
    hash.slice(2, 4),
    hash,
  );
  const bytes = existsSync(stored) ? readFileSync(stored) : gitBytes(root, ['lfs', 'smudge'], pointer);
  return bytes && sha256(bytes) === hash ? bytes : null;
}
