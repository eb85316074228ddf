// Prints the docs' tables of false alarms and power. Arguments choose tables, or calibration cases, by part of their name.
import { markdownTable } from 'markdown-table';
import { boxesCalibration } from './boxes.js';
import { CASES, familyAlarms, simulate } from './calibration.js';
import { numberCalibration } from './numbers.js';
import { history, oneRun, percent, severalRuns } from './retraining.js';
import { TABLES as SLICE_TABLES } from './slices-tables.js';
import { spansCalibration } from './spans.js';

const wanted = process.argv.slice(2);
const isWanted = (name) => wanted.length === 0 || wanted.some((part) => name.includes(part));

function calibration() {
  const rows = CASES.filter(({ name, metric }) => isWanted(`calibration ${metric} ${name}`)).map((entry) => {
    const isSampled = !['accuracy', 'roc_auc'].includes(entry.metric);
    const { drop, rates } = simulate(entry, isSampled ? 1000 : 2000);
    return [`\`${entry.metric}\``, entry.name, drop.toFixed(3), ...rates.map(percent)];
  });
  return [['Metric', 'Data', 'True drop', 'Limit at the drop', 'Limit at half of it'], ...rows];
}

const family = () => [
  ['Rows', 'Any of nine checks fails'],
  ...['Paired', 'Unpaired'].map((name, isUnpaired) => [name, percent(familyAlarms(1000, isUnpaired))]),
];

for (const [name, make] of Object.entries({
  calibration,
  family,
  numbers: numberCalibration,
  'one run': oneRun,
  'several runs': severalRuns,
  history,
  spans: () => spansCalibration(400),
  boxes: () => boxesCalibration(),
  ...Object.fromEntries(Object.entries(SLICE_TABLES).map(([name, make]) => [`slices: ${name}`, make])),
})) {
  const rows = isWanted(name) || make === calibration ? await make() : [];
  const align = rows[1]?.map((cell) => (/^[\d,.]+(%|$)/.test(cell) ? 'r' : 'l'));
  if (align) console.log(`${name}\n\n${markdownTable(rows, { align, alignDelimiters: false })}\n`);
}
