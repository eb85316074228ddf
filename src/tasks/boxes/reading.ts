import { sumOf } from '../../data/rows.js';
import type { Root } from '../../formats/files.js';
import { columnsNamed } from '../../input/columns/by-options.js';
import { isIgnored } from '../../input/labels/label-options.js';
import { type AnsweredRecords, modelOfRecords, truthRecordsOf } from '../../input/models/read-model.js';
import { type ModelFiles, namedBaselineFiles, runPatterns } from '../../input/models/requests.js';
import { decisionThresholdsFor } from '../../input/models/run-predictions.js';
import type { ReadContext } from '../../input/models/task-reader.js';
import { keptRowsNotices } from '../../input/rows/kept-rows.js';
import type { Candidate, RawModel } from '../../input/rows/raw-model.js';
import type { Settings } from '../../options.js';
import { formatCount, InputError, plural, quote, quoteLong } from '../../text/text.js';
import { withoutIgnoredItems } from '../items/ignored-items.js';
import { ItemCoder } from '../items/item-coder.js';
import type { TaskModule } from '../task-module.js';
import { BOX_WIDTH, IS_KEPT } from './box.js';
import { BoxAnswers } from './box-answers.js';
import { categoriesOf, isDataYaml, labelsOf } from './class-names.js';
import { BOX_LIMITS, type BoxColumn, type BoxFile, type BoxRecords, type Truth } from './files/box-file.js';
import { readBoxes } from './files/read-boxes.js';
import { bestReading, refuseMistakes } from './mistakes.js';
import { boxResults, showBoxes } from './results.js';
import { lostImages, withoutUnseenImages } from './silent-images.js';
import { imageReadings, trueImages } from './true-images.js';

const DEFAULT_IOU = 0.5;
const DEFAULT_THRESHOLD = 0.25;

function recordsOf(boxes: BoxFile, answers: BoxColumn, ids: string[]): BoxRecords {
  const { shown, decimalComma, filter } = boxes;
  const notices = keptRowsNotices([{ shown, selection: filter.finish() }]);
  const how = `${boxes.how}, ${plural(boxes.size, 'box', 'boxes')}`;
  return { boxes, answers, shown, how, idName: 'image', ids, decimalComma, notices };
}

async function readTruth(pattern: string, root: Root | undefined, context: ReadContext): Promise<Truth> {
  const boxes = await readBoxes('truth', pattern, root, context);
  const categories = categoriesOf(boxes);
  const labels = labelsOf(boxes, categories);
  if (labels.every((label) => isIgnored(label, context.labelOptions)))
    throw boxes.error('`ignore-label` leaves no true box. Check the labels that it names.');
  const images = trueImages(boxes);
  const ids = images.map(({ id }) => id);
  const [fields, places] = [images.map((image) => image.fields), images.map(({ place }) => place)];
  return { ...recordsOf(boxes, boxes.column(labels, boxes.images, ids.length), ids), fields, places, categories };
}

/** One run's boxes, with a row for each of the truth's images. */
function runOf(boxes: BoxFile, truth: Truth): BoxRecords {
  const threshold =
    decisionThresholdsFor(boxes.context.settings, boxes.option === 'baseline')?.all ?? DEFAULT_THRESHOLD;
  const labels = labelsOf(boxes, truth.categories);
  const readings = imageReadings(boxes, truth.boxes);
  const columns = readings.map((images) => boxes.column(labels, images, truth.ids.length, threshold));
  const chosen = bestReading(truth.answers, columns);
  const run = recordsOf(boxes, columns[chosen], truth.ids);
  run.how += `${chosen > 0 ? ', matched by the images’ file names' : ''}, kept from a score of ${threshold}`;
  run.fields = [];
  for (const [image, { row }] of readings[chosen].entries())
    if (row !== undefined) run.fields[row] = boxes.images[image].fields;

  const isKept = run.answers.sets.details.values.some((value, at) => at % BOX_WIDTH === IS_KEPT && value);
  const message = `No box in ${quoteLong(boxes.shown)} has a score of ${threshold} or more, so the matrix counts every true box as missed. Check \`decision-threshold\`.`;
  if (!isKept) run.notices?.push({ code: 'no-box-kept', message });
  return run;
}

async function readModel(files: ModelFiles, context: ReadContext): Promise<RawModel> {
  const { candidate } = context;
  if (!candidate) refuseOptions(context.settings);
  const truth =
    files.truth === undefined
      ? truthRecordsOf<Truth>(candidate as Candidate)
      : await readTruth(files.truth, files.root, context);
  const option = candidate ? 'baseline' : 'predictions';
  const sizeAt = ({ answers }: BoxRecords, row: number): number =>
    answers.sets.starts[row + 1] - answers.sets.starts[row];
  const runs: AnsweredRecords[] = [];
  const metInRuns: number[] = [];
  let [room, pairs]: number[] = [BOX_LIMITS.boxes, 0];
  for (const pattern of await runPatterns(files, context)) {
    const boxes = await readBoxes(option, pattern, files.root, context, room);
    if (boxes.shown === truth.shown)
      throw boxes.error(
        `this is given as the truth too, so it would always be right. Point ${quote(option)} at the model’s output.`,
      );
    const run = runOf(boxes, truth);
    room -= boxes.size;
    pairs += sumOf(truth.ids.keys(), (row) => sizeAt(truth, row) * sizeAt(run, row));
    if (pairs > BOX_LIMITS.pairs)
      throw boxes.error(
        `over ${formatCount(BOX_LIMITS.pairs)} pairs of a true and a predicted box share an image, which is the limit. Leave out the boxes with the lowest scores, or evaluate a sample of the images.`,
      );
    refuseMistakes(truth, run);
    metInRuns.push(...(boxes.filter.finish()?.applied ?? []));
    // The model keeps its records, so they go without their file's copy of every box.
    const { boxes: _, ...records } = run;
    runs.push(records);
  }

  // A table's rows have met their conditions already. The other conditions choose images.
  const metInTruth = truth.boxes.filter.finish()?.applied;
  const describes = (name: string): boolean => columnsNamed(Object.keys(truth.fields?.[0] ?? {}), name).length > 0;
  const keepRows = context.keepRows.filter(
    ({ column }, at) => !metInTruth?.includes(at) && (describes(column) || !metInRuns.includes(at)),
  );
  const model = await modelOfRecords(truth, runs, { ...context, keepRows });
  return candidate ? asBaseline(model, context) : withoutIgnoredItems(model, context.labelOptions);
}

const asBaseline = (model: RawModel, { labelOptions }: ReadContext): RawModel =>
  withoutUnseenImages(withoutIgnoredItems(model, labelOptions));

function refuseOptions(settings: Settings): void {
  const { truth, idColumn, baselineColumn, decisionThreshold, baselineDecisionThreshold } = settings;
  if (truth === undefined) throw new InputError('Boxes need their truth in a file or folder of its own. Set `truth`.');
  if (idColumn === 'none')
    throw new InputError('`id-column: none` does not work with boxes, which always name their image. Remove it.');
  if (baselineColumn && !namedBaselineFiles(settings))
    throw new InputError(
      '`baseline-column` does not work with boxes, since two models do not predict the same ones. Set `baseline` to a file of its own.',
    );
  if ([decisionThreshold, baselineDecisionThreshold].some((cuts) => cuts !== 'none' && cuts?.byLabel.length))
    throw new InputError('`decision-threshold` takes one number for boxes, which holds for every class.');
}

export function boxesModule({ iou = DEFAULT_IOU }: Partial<Settings>): TaskModule {
  return {
    holdsLists: true,
    // A detector's `data.yaml` only gives the class numbers their names.
    readsLabelsFile: isDataYaml,
    answerCoder: () => new ItemCoder(BOX_WIDTH, (size, items, truths) => new BoxAnswers(size, items, iou, truths)),
    readModel,
    adoptSaved: asBaseline,
    lostRows: lostImages,
    resultFields: boxResults,
    showRows: showBoxes,
  };
}
