import { fileError } from '../../formats/files.js';
import { type LabelColumn, ListBuilder } from '../../input/cells/label-column.js';
import { classOf, isIgnored, type LabelOptions, mentionedLabels } from '../../input/labels/label-options.js';
import { modelOfRecords, truthRecordsOf } from '../../input/models/read-model.js';
import { type ModelFiles, runPatterns } from '../../input/models/requests.js';
import type { ReadContext } from '../../input/models/task-reader.js';
import type { Candidate, RawModel } from '../../input/rows/raw-model.js';
import { runJobs } from '../../input/tables/threads.js';
import { InputError, plural, quote, quoteLong } from '../../text/text.js';
import { withoutIgnoredItems } from '../items/ignored-items.js';
import { ItemCoder } from '../items/item-coder.js';
import type { TaskModule } from '../task-module.js';
import { COUNT_WIDTH, MaskAnswers } from './answers.js';
import { confusionSentence, showConfusion } from './confusions.js';
import { type CountedImage, countPixels } from './count-pixels.js';
import { COLOUR, type MaskFile } from './decode.js';
import { findMasks, type MaskRecords, type MaskSet, refuseUnpaired, type Truth } from './mask-set.js';
import { drawImages } from './pictures.js';

/** Gives the object its one label, if the masks are binary. */
function relabelObject({ values }: LabelColumn, object?: string): void {
  const [label, other] = values.filter((value) => value !== '0');
  if (object && other === undefined && ['1', '255'].includes(label)) values[values.indexOf(label)] = object;
}

function objectOf({ values, places }: LabelColumn, labelOptions: LabelOptions): string | undefined {
  const [others, isNamed] = [values.filter((value) => value !== '0'), mentionedLabels(labelOptions).includes('255')];
  if (isIgnored('255', labelOptions)) return undefined;
  if (others.join() === '1') return '1';
  // `labels` names the numbers from 0, so its second name is for 1.
  if (others.join() === '255') return labelOptions.declared && !isNamed ? '1' : '255';
  if (!others.includes('255') || isNamed || labelOptions.ignored.size > 0) return undefined;
  throw new InputError(
    `${places[values.indexOf('255')]}: the truth has 255 beside other classes. If it marks pixels to leave out, as in VOC and Cityscapes, set \`ignore-label: 255\`. If it is a class, name it in \`label-map\`, as in \`255=sky\`.`,
  );
}

function checkTrueClasses({ answers: { values, places }, masks, labelOptions }: Truth): void {
  const { declared, renames } = labelOptions;
  const kept = values.filter((raw) => !isIgnored(raw, labelOptions));
  const unnamed = renames.has('0') && kept.find((raw) => !renames.has(raw) && declared?.includes(raw) === false);
  if (unnamed)
    throw new InputError(
      `${places[values.indexOf(unnamed)]}: this holds ${quote(unnamed)}, which \`labels\` does not name. List a name for each number from 0, the background too, or set \`ignore-label\`.`,
    );
  // Every model would be right about a truth that was misread as blank.
  if (new Set(kept.map((raw) => classOf(raw, labelOptions))).size < 2)
    throw new InputError(
      `${quoteLong(masks.shown)}: the true masks hold fewer than two classes. Check \`ignore-label\`, and that the classes are not in the alpha channel, which is not read.`,
    );
}

/** The truth's counts at `side` 0, and each run's after it. */
function recordsOf(all: MaskSet[], side: number, images: CountedImage[], { labelOptions }: ReadContext): MaskRecords {
  const [masks, ids, codes] = [all[side], [...all[0].files.keys()], new Map<number, number>()];
  const spellings = new Map(mentionedLabels(labelOptions).map((label) => [label.toLowerCase(), label]));
  const labelOf = (value: number): string => {
    const label = value < COLOUR ? String(value) : `#${value.toString(16).slice(1)}`;
    return spellings.get(label) ?? label;
  };
  let file: MaskFile | undefined;
  const builder = new ListBuilder('mask', () => quoteLong(file?.shown ?? ''), COUNT_WIDTH);
  for (const [row, { hash, counts }] of images.entries()) {
    file = masks.files.get(ids[row]);
    for (const [trueValue, value, pixels] of counts[side]) {
      if (!codes.has(value)) codes.set(value, builder.dictionary.codeOf(labelOf(value)));
      builder.add(codes.get(value) as number, [trueValue, pixels, hash]);
    }
    builder.endRow();
  }
  const { shown, decimalComma, fields } = masks;
  const rest = { idName: 'image', how: plural(ids.length, 'mask'), fields: ids.map((id) => fields?.get(id)) };
  return { ...rest, masks, values: [...codes.keys()], ids, shown, decimalComma, answers: builder.finish() };
}

function adoptSaved(saved: RawModel, { labelOptions }: ReadContext, candidate: Candidate): RawModel {
  const earlier = saved.history?.earlier.flatMap(({ runs }) => runs) ?? [];
  for (const column of [saved.truth ?? [], saved.runs.map(({ prediction }) => prediction), earlier].flat())
    relabelObject(column, truthRecordsOf<Truth>(candidate).object);
  return withoutIgnoredItems(saved, labelOptions);
}

async function readModel(files: ModelFiles, context: ReadContext): Promise<RawModel> {
  const { labelOptions, readOptions, task, candidate } = context;
  const today = candidate && truthRecordsOf<Truth>(candidate);
  const trueMasks = files.truth === undefined ? today?.masks : await findMasks('truth', files.truth, files.root);
  if (!trueMasks) throw new InputError('Masks need their truth in a folder or an array of its own. Set `truth`.');
  const [all, option] = [[trueMasks], candidate ? 'baseline' : 'predictions'];
  for (const pattern of await runPatterns(files, context)) {
    all.push(await findMasks(option, pattern, files.root));
    refuseUnpaired(trueMasks, all[all.length - 1]);
  }
  const jobs = [...trueMasks.files.keys()].map((id) => all.map((each) => each.files.get(id) as MaskFile));
  const [twice] = jobs.find(([mask, ...others]) => others.some(({ path }) => path === mask.path)) ?? [];
  if (twice) throw fileError(twice, `this is the truth too. Point ${quote(option)} at the model’s output.`);

  const images = await runJobs(task.name, countPixels, jobs, readOptions);
  const [ofTruth, ...runs] = all.map((_, side) => recordsOf(all, side, images, context));
  const object = today ? today.object : objectOf(ofTruth.answers, labelOptions);
  for (const records of [ofTruth, ...runs]) {
    relabelObject(records.answers, object);
    if (object && records.values.includes(255)) records.how += ', with 255 as the object';
  }
  const truth: Truth = trueMasks === today?.masks ? today : { ...ofTruth, object, labelOptions, firstRuns: [] };
  if (!today) checkTrueClasses(truth);
  (today ?? truth).firstRuns[today ? 1 : 0] = runs[0];
  return withoutIgnoredItems(await modelOfRecords(truth, runs, context), labelOptions);
}

export const masksReader: TaskModule = {
  holdsLists: true,
  holdsClassNumbers: true,
  answerCoder: () => new ItemCoder(COUNT_WIDTH, (size, counts) => new MaskAnswers(size, counts)),
  readModel,
  doJob: countPixels,
  adoptSaved,
  showRows: showConfusion,
  resultFields: (output, candidate) => ({
    tables: confusionSentence(output.result),
    pageData: drawImages(output, truthRecordsOf(candidate)),
  }),
};
