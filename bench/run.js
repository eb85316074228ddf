// Times whole processes side by side, and prints a Markdown table. Arguments choose cases by part of their name.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import { markdownTable } from 'markdown-table';
import { BOX_CASES } from './boxes.js';
import { CASES } from './cases.js';
import { CASES as NUMBER_CASES } from './numbers.js';
import { CASES as SLICE_CASES } from './slices.js';
import { SPAN_CASES } from './spans.js';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const GATE = 'confusion-gate';
/** Another build's `cli.js`, such as the last release's, which then runs each case too. */
const OTHER_BUILD = process.env.BENCH_AGAINST;

function measure(tool, command) {
  const start = performance.now();
  const { status, stderr, error } = spawnSync('/usr/bin/time', ['-f', '%M', ...command], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - start) / 1000;
  // The gate's 1 is a failed rule, which is a finished run.
  if (status !== 0 && !(status === 1 && [GATE, OTHER_BUILD].includes(tool))) throw error ?? new Error(stderr);
  return { seconds, mebibytes: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

const wanted = process.argv.slice(2);
const cases = Object.entries({ ...CASES, ...SLICE_CASES, ...NUMBER_CASES, ...SPAN_CASES, ...BOX_CASES })
  .filter(([name]) => wanted.length === 0 || wanted.some((part) => name.includes(part)))
  .map(([name, make]) => {
    const { saved, ...commands } = make();
    if (OTHER_BUILD) commands[OTHER_BUILD] = commands[GATE].with(1, OTHER_BUILD);
    return { name, saved, tools: Object.entries(commands).map(([tool, command]) => ({ tool, command, runs: [] })) };
  });

// Taking turns spreads a busy machine's noise over every tool and case. Round 0 warms the disk cache.
for (let round = 0; round <= ROUNDS; round++) {
  console.error(`Round ${round} of ${ROUNDS}`);
  for (const { tools } of cases) for (const { tool, command, runs } of tools) runs.push(measure(tool, command));
}

function cell({ runs: all }) {
  const runs = ROUNDS > 0 ? all.slice(1) : all;
  const median = (key) => runs.map((run) => run[key]).sort((a, b) => a - b)[runs.length >> 1];
  return `${median('seconds').toFixed(median('seconds') < 0.3 ? 3 : 2)} s, ${median('mebibytes').toFixed(0)} MiB`;
}

const rows = cases.map(({ name, saved, tools }) => [
  name + (saved ? ` (${(fs.statSync(saved).size / 1e6).toPrecision(3)} MB)` : ''),
  cell(tools.find(({ tool }) => tool === GATE)),
  tools.flatMap((each) => (each.tool === GATE ? [] : `${each.tool}: ${cell(each)}`)).join('; '),
]);
console.log(`Node ${process.version}, ${os.availableParallelism()} cores, ${os.cpus()[0].model}\n`);
console.log(markdownTable([['Work', GATE, 'Beside it'], ...rows], { align: ['l', 'r', 'l'], alignDelimiters: false }));
