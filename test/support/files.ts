import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { inject } from 'vitest';
import { evaluate } from '../../src/index.js';

// A step that runs in this process changes the working directory.
const ROOT = process.cwd();

export const dist = (name) => path.join(inject('folder'), 'dist', name);
export const fixture = (name) => path.resolve(ROOT, 'test/fixtures', name);
export const example = (name) => path.resolve(ROOT, 'examples', `${name}.csv`);
export const DIGITS = { predictions: example('regressed'), truth: example('labels'), baseline: example('baseline') };
export const DIGITS_FLAGS = Object.entries(DIGITS).flatMap(([name, value]) => [`--${name}`, value]);
export const read = (...parts) => fs.readFileSync(path.resolve(ROOT, ...parts), 'utf8');

export function folderWith(files = {}, folder = fs.mkdtempSync(path.join(inject('folder'), 'case-'))) {
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
  return folder;
}

export const file = (contents, name = 'data.csv') => path.join(folderWith({ [name]: contents }), name);
export const newPath = (name) => path.join(folderWith(), name);

const field = (value) => (/[",\r\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value);
export const csv = (header, rows) =>
  `${header}\n${rows.map((row) => `${row.map((value) => field(String(value))).join(',')}\n`).join('')}`;

/** `pairs('aab', 'abb')` is a CSV with ids, of truth a, a, b and predictions a, b, b. */
export const pairs = (truth, predictions) =>
  csv(
    'id,truth,prediction',
    [...truth].map((label, row) => [`r${row}`, label, predictions[row]]),
  );

/** The first 128 bytes of an `.npy` file of one dimension. */
export function npyHeader(type, rows) {
  const fields = `{'descr': '${type}', 'fortran_order': False, 'shape': (${rows},), }`;
  return Buffer.from(`\x93NUMPY\x01\x00\x76\x00${fields.padEnd(118)}`, 'latin1');
}

/** Evaluates `[truth, prediction, baseline, rows]` cells. */
export function compare(cells, options = {}) {
  return evaluate({
    predictions: file(csv('truth,prediction,baseline,count', cells)),
    countColumn: 'count',
    ...options,
  });
}

/** A model of 100 `cat` and 100 `dog` rows that misses the first `missed` cats. */
export function catsAndDogs(missed, rows = 200) {
  const truth = Array.from({ length: rows }, (_, row) => (row % 2 ? 'dog' : 'cat'));
  return pairs(
    truth,
    truth.map((label, row) => (row < 2 * missed ? 'dog' : label)),
  );
}

export function git(cwd, ...args) {
  const author = ['-c', 'user.name=gate', '-c', 'user.email=gate@example.invalid'];
  return execFileSync('git', [...author, ...args], { cwd, encoding: 'utf8', stdio: 'pipe', input: '' }).trim();
}

export function run(command, args, options = {}) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  return new Promise((resolve, reject) =>
    child.on('error', reject).on('close', (code) => resolve({ code, ...output })),
  );
}

/** Runs the built command. */
export const command = (args, options = {}) =>
  run(process.execPath, [dist('cli.js'), ...args], { ...options, env: { ...options.env } });
