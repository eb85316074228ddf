// Times whole processes side by side, and prints a Markdown table. Arguments choose cases by part of their name.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import { markdownTable } from 'markdown-table';
import { CASES } from './cases.js';
import { CASES as NUMBER_CASES } from './numbers.js';
import { CASES as SLICE_CASES } from './slices.js';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const TOOLS = ['confusion-gate', 'scikit-learn', 'polars', 'seqeval'];

function measure(tool, command) {
  const start = performance.now();
  const { status, stderr, error } = spawnSync('/usr/bin/time', ['-f', '%M', ...command], { encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  // The gate's 1 is a failed rule, which is a finished run.
  if (status !== 0 && !(status === 1 && tool === TOOLS[0])) throw error ?? new Error(stderr);
  return { seconds, mebibytes: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

const wanted = process.argv.slice(2);
const cases = Object.entries({ ...CASES, ...NUMBER_CASES, ...SLICE_CASES })
  .filter(([name]) => wanted.length === 0 || wanted.some((part) => name.includes(part)))
  .map(([name, make]) => ({ name, commands: make(), runs: TOOLS.map(() => []) }));

// Taking turns spreads a busy machine's noise over every tool and case. Round 0 warms the disk cache.
for (let round = 0; round <= ROUNDS; round++) {
  console.error(`Round ${round} of ${ROUNDS}`);
  for (const { commands, runs } of cases)
    for (const [index, tool] of TOOLS.entries()) if (commands[tool]) runs[index].push(measure(tool, commands[tool]));
}

function cell(all) {
  const runs = ROUNDS > 0 ? all.slice(1) : all;
  const median = (key) => runs.map((run) => run[key]).sort((a, b) => a - b)[runs.length >> 1];
  return runs.length > 0 ? `${median('seconds').toFixed(2)} s, ${median('mebibytes').toFixed(0)} MiB` : '';
}

const rows = cases.map(({ name, commands: { saved }, runs }) => [
  name + (saved ? ` (${(fs.statSync(saved).size / 1e6).toPrecision(3)} MB)` : ''),
  ...runs.map(cell),
]);
console.log(`Node ${process.version}, ${os.availableParallelism()} cores, ${os.cpus()[0].model}\n`);
console.log(markdownTable([['Work', ...TOOLS], ...rows], { align: ['l', 'r', 'r', 'r'], alignDelimiters: false }));
