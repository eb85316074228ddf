// The gate on real models that were trained again, with and without a fault.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { parse } from 'csv-parse/sync';
import { evaluate } from '../src/index.js';
import { checksOn } from './engine.js';
import { seeded } from './random.js';

const FOLDER = '.cache/study';
const MODELS = { forest: 'Forest', network: 'Network', sgd: 'SGD' };
const [TRIALS, POOLS, HEALTHY, STARVED, DRAWS] = [100, 3, 40, 20, 150];
const range = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);
export const percent = (share) => `${(100 * share).toFixed(share < 0.1 ? 1 : 0)}%`;
const shareOf = (outcomes) => percent(outcomes.filter(Boolean).length / outcomes.length);

function table(name) {
  if (!fs.existsSync(`${FOLDER}/trial-${TRIALS - 1}.csv`))
    execFileSync('bash', ['scripts/python.sh', 'study/train.py', FOLDER], { stdio: 'inherit' });
  return parse(fs.readFileSync(`${FOLDER}/${name}.csv`), { columns: true });
}

function blocks(lines, before, now, rules = []) {
  const answers = (line, columns) => columns.map((column) => Number(line[column]) + 1);
  const rows = lines.map((line) => ({
    truth: Number(line.truth) + 1,
    before: answers(line, before),
    now: answers(line, now),
  }));
  return checksOn(rows, rules, { classes: 10, withDefaults: true }).some(({ status }) => status === 'fail');
}

export function oneRun() {
  const rules = {
    'Default rules': [],
    'Same limits, literal': ['recall[*] drop <= 0.02', 'macro_f1 drop <= 0.01', 'accuracy drop <= 0.01'],
    'No class loses a point': ['recall[*] drop <= 0.01', 'macro_f1 drop <= 1'],
  };
  const trials = range(TRIALS).map((trial) => table(`trial-${trial}`));
  const rows = Object.entries(MODELS).flatMap(([model, name]) =>
    Object.entries({ retrained: 'another seed', starved: 'starved class' }).map(([change, words]) => [
      `${name}, ${words}`,
      ...Object.values(rules).map((own) =>
        shareOf(trials.map((lines) => blocks(lines, [`${model}_baseline`], [`${model}_${change}`], own))),
      ),
    ]),
  );
  return [['Change', ...Object.keys(rules)], ...rows];
}

export function severalRuns() {
  const random = seeded(1);
  const pools = range(POOLS).map((pool) => table(`pool-${pool}`));
  const rows = Object.entries(MODELS).flatMap(([model, name]) =>
    [
      [1, 1],
      [5, 1],
      [5, 5],
      [10, 10],
    ].map(([before, now]) => {
      const draws = pools.flatMap((lines) =>
        range(DRAWS).map(() => {
          const healthy = random.shuffled(range(HEALTHY)).map((seed) => `${model}_healthy_${seed}`);
          const starved = random.shuffled(range(STARVED, HEALTHY)).map((seed) => `${model}_starved_${seed}`);
          return [healthy.slice(before), starved].map((columns) =>
            blocks(lines, healthy.slice(0, before), columns.slice(0, now)),
          );
        }),
      );
      return [name, `${before} and ${now}`, ...[0, 1].map((change) => shareOf(draws.map((draw) => draw[change])))];
    }),
  );
  return [['Model', 'Runs before and now', 'Another seed', 'Starved class'], ...rows];
}

/** Each of 40 seeds is gated against the history of those before it, and then saved into it. */
export async function history() {
  const random = seeded(2);
  const saved = (step) => `${FOLDER}/history-${step % 2}.jsonl`;
  const rows = [];
  for (const [model, name] of Object.entries(MODELS)) {
    const failures = [];
    for (const chain of range(4 * POOLS)) {
      for (const [step, seed] of random.shuffled(range(HEALTHY)).entries()) {
        const { checks } = await evaluate({
          predictions: `${FOLDER}/pool-${chain % POOLS}.csv`,
          predictionColumn: `${model}_healthy_${seed}`,
          baseline: step > 0 ? saved(step - 1) : undefined,
          saveBaseline: saved(step),
        });
        if (step > 1) failures.push(checks.filter(({ status }) => status === 'fail').map(({ from }) => from));
      }
    }
    rows.push([
      name,
      shareOf(failures.map((from) => from.includes('best'))),
      shareOf(failures.map(({ length }) => length > 0)),
    ]);
  }
  return [['Model', 'Blocked by `from best`', 'Blocked by any default rule'], ...rows];
}
