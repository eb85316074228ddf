import { expect, test } from 'vitest';
import { idAt } from '../../src/input/cells/ids.js';
import { labelOptionsOf } from '../../src/input/labels/label-options.js';
import { modelOfRecords, truthRecordsOf } from '../../src/input/models/read-model.js';
import { parseSettings } from '../../src/settings.js';
import { loadTask } from '../../src/tasks/tasks.js';

const ids = ['a', 'b', 'c'];
const records = (shown, numbers, fields?) => ({
  shown,
  idName: 'query',
  ids,
  how: 'made up',
  fields,
  answers: { values: [], places: [], codes: Uint32Array.of(0, 1, 2), numbers: Float64Array.from(numbers) },
});
const truth = records(
  'truth',
  [1, 2, 3],
  [
    { split: 'test', topic: 'x', w: 2 },
    { split: 'train', topic: 'y', w: 'heavy' },
    { split: 'test', topic: 'z', w: 4 },
  ],
);
const run = records('run', [10, 20, 30], [{ ms: 5 }, {}, { ms: 7 }]);

const task = await loadTask('single-label');

function contextOf(more) {
  const settings = parseSettings({ weightColumn: 'w' }, 'library');
  return {
    settings,
    task,
    labelOptions: labelOptionsOf(settings),
    sliceColumns: ['topic'],
    numericColumns: [],
    optionalColumns: [],
    numberColumns: ['ms'],
    keepRows: [{ column: 'split', operator: '=', value: 'test' }],
    readOptions: {},
    ...more,
  };
}

test('a task’s own rows get slices, weights, numbers and keep-rows', async () => {
  const model = await modelOfRecords(truth, [run], contextOf({}));
  const answers = ({ codes, numbers }) => Array.from(codes, (code) => numbers[code]);
  expect([0, 1].map((row) => idAt(model.ids, row))).toEqual(['a', 'c']);
  expect([answers(model.truth), answers(model.runs[0].prediction)]).toEqual([
    [1, 3],
    [10, 30],
  ]);
  expect([[...model.weights], model.slices[0].values, [...model.runs[0].numbers[0].values]]).toEqual([
    [2, 4],
    ['x', 'z'],
    [5, 7],
  ]);
  expect(truthRecordsOf(model)).toBe(truth);
  const baseline = await modelOfRecords(truth, [records('old', [7, 8, 9])], contextOf({ candidate: model }));
  expect(answers(baseline.runs[0].prediction)).toEqual([7, 9]);
  expect(baseline.sources.map(({ role }) => role)).toEqual(['baseline']);
});

test('a fault in their fields names the row, and a missing column is refused', async () => {
  await expect(modelOfRecords(truth, [run], contextOf({ keepRows: [] }))).rejects.toThrow(
    '`truth`, query `b`: the weight `heavy`',
  );
  await expect(modelOfRecords(truth, [run], contextOf({ sliceColumns: ['topics'] }))).rejects.toThrow(
    'no column `topics`',
  );
});
