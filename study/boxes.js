// Simulated detectors whose true drop is known, to hold `+ noise` on boxes to its rate. docs/boxes.md has the table.
import { markdownTable } from 'markdown-table';
import { modelOf } from '../src/data/dataset.js';
import { everyRow } from '../src/data/rows.js';
import { SamplingDesign } from '../src/data/sampling-design.js';
import { runChecks } from '../src/gate/checks/checks.js';
import { expandRules } from '../src/gate/checks/targets.js';
import { parseRules } from '../src/gate/rules/parse.js';
import { Views } from '../src/gate/views.js';
import { BOX_WIDTH, SCORE } from '../src/tasks/boxes/box.js';
import { BoxTask } from '../src/tasks/boxes/box-task.js';
import { seeded } from './random.js';

const NAMES = ['', 'common', 'usual', 'rare'];
const METRICS = ['map', 'map50', 'ap[rare]', 'micro_f1', 'recall[common]'];
const POPULATION = 200_000;
/** The rate at half the drop needs less precision. */
const TRIALS_AT_HALF = 200;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/**
 * The true boxes, the old model's and the new one's. An image's boxes are hard together, and the new model is worse by an
 * amount that differs from image to image, so boxes are far from independent.
 */
function image({ uniform, normal }) {
  const anyClass = () => [1, 1, 1, 1, 1, 1, 2, 2, 2, 3][Math.floor(10 * uniform())];
  const anyBox = () => [500 * uniform(), 400 * uniform(), 20 + 150 * uniform(), 20 + 150 * uniform()];
  const hardness = 0.7 * normal();
  const objects = times(Math.floor(3 * Math.exp(0.8 * normal())), () => ({
    code: anyClass(),
    box: anyBox(),
    ease: 1 - hardness + normal(),
    offsets: times(4, normal),
  }));
  const predicted = (code, box, logit) => {
    const score = 1 / (1 + Math.exp(-logit));
    return { code, details: [...box, score, Number(score >= 0.25)] };
  };
  const detect = (loss) =>
    [
      ...objects.map(({ code, box, ease, offsets }) => {
        const spread = 0.05 * Math.exp(0.3 * (hardness + loss));
        const moved = box.map((value, at) => value + (offsets[at] + 0.5 * normal()) * spread * box[2 + (at % 2)]);
        const sized = moved.map((value, at) => (at < 2 ? value : Math.abs(value)));
        return predicted(uniform() < 0.05 ? anyClass() : code, sized, ease - loss + 0.5 * normal());
      }),
      ...times(3, () => predicted(anyClass(), anyBox(), hardness / 2 - 2 + normal())),
    ].sort((a, b) => b.details[SCORE] - a.details[SCORE]);
  const truth = objects.map(({ code, box }) => ({ code, details: [...box, box[2] * box[3], 0] }));
  return [truth, detect(0), detect(0.4 + 0.6 * normal())];
}

function viewsOf(random, size) {
  const lists = [[], ...times(size, () => image(random)).flat()];
  const starts = [0];
  for (const list of lists) starts.push(starts.at(-1) + list.length);
  const boxes = lists.flat();
  const details = new Float64Array(boxes.length * BOX_WIDTH);
  for (const [place, box] of boxes.entries()) details.set(box.details, place * BOX_WIDTH);
  const items = {
    starts: new Uint32Array(starts),
    classes: Uint16Array.from(boxes, ({ code }) => code),
    details,
    width: BOX_WIDTH,
  };
  const [truth, before, now] = [1, 2, 3].map((first) => everyRow(size).map((row) => first + 3 * row));
  const dataset = {
    task: new BoxTask(NAMES.length, items, 0.5),
    truth,
    design: new SamplingDesign({ rowsHoldItems: true, idHashes: new Int32Array(everyRow(size)) }),
    columns: [],
    numericColumns: [],
    searched: [],
    idOf: null,
  };
  const model = (labels) => modelOf([{ labels, scores: null }]);
  const classes = { names: NAMES, declared: null, positive: null, lastOwn: NAMES.length - 1 };
  const baseline = { model: model(before), match: new Int32Array(everyRow(size)) };
  return new Views({ classes, dataset, model: model(now), baseline, cost: null }, 2);
}

/** The rule by itself, with all of `alpha`. */
function checkOf(views, rule) {
  const targets = expandRules(parseRules([rule], 'study'), views).filter((target) => !target.rule.isDefault);
  return runChecks(targets, views, { alpha: 0.05, minSupport: 1 })[0].check;
}

/** How often each rule fails, with its limit at the true drop and at half of it. */
export function boxesCalibration(trialsBySize = { 50: 1000, 1000: 500 }) {
  const population = viewsOf(seeded(1), POPULATION);
  const drops = METRICS.map((metric) => -checkOf(population, `${metric} drop <= 0`).change);
  const rows = Object.entries(trialsBySize).flatMap(([size, trials]) => {
    const random = seeded(Number(size));
    const alarms = METRICS.map(() => [0, 0]);
    for (let trial = 0; trial < trials; trial++) {
      const views = viewsOf(random, Number(size));
      for (const [index, metric] of METRICS.entries())
        for (const [at, share] of (trial < TRIALS_AT_HALF ? [1, 0.5] : [1]).entries())
          alarms[index][at] +=
            checkOf(views, `${metric} drop <= ${(share * drops[index]).toFixed(9)} + noise`).status === 'fail';
    }
    return METRICS.map((metric, index) => [
      `\`${metric}\``,
      ...[Number(size), trials].map((count) => count.toLocaleString('en')),
      drops[index].toFixed(3),
      ...alarms[index].map(
        (count, at) => `${((100 * count) / (at ? Math.min(trials, TRIALS_AT_HALF) : trials)).toFixed(1)}%`,
      ),
    ]);
  });
  return [['Metric', 'Images', 'Trials', 'True drop', 'Limit at the drop', 'Limit at half of it'], ...rows];
}

if (process.argv[1].endsWith('boxes.mjs')) {
  const [small, large] = process.argv.slice(2).map(Number);
  const table = boxesCalibration(large ? { 50: small, 1000: large } : undefined);
  console.log(markdownTable(table, { align: ['l', 'r', 'r', 'r', 'r', 'r'], alignDelimiters: false }));
}
