import { plainName } from '../text/text.js';

// The names that columns usually have. A format needs them too, to find where the table is in a file.

const names = (list: string): Set<string> => new Set(list.split(/\s+/));

const ID = names('id idx uid uuid guid rowid sampleid exampleid instanceid recordid');
const INDEX = names('index rownames unnamed0 indexlevel0');
const FILE = names('file filename filepath path imagename imagepath');
const TRUTH = names(`truth ytrue ytest actual actuals gold groundtruth gt true truelabel truelabels trueclass goldlabel
  actuallabel actualclass truthlabel obs observed expected reference references`);
/** In a file of predictions alone, such as a competition submission, one of these is the prediction. */
const LABEL = names('label labels target targets class category y labelid classid');
const PREDICTION = names(`prediction predictions predicted pred preds predict ypred ypredicted yhat predlabel predlabels
  predictedlabel predictedlabels predictionlabel labelpred predclass predictedclass predictedcategory estimate`);
const FREE_TEXT = names('text sentence sentence1 sentence2 input prompt content question comment description');

export const isAmong = (columns: string[], name: string): boolean =>
  columns.some((column) => plainName(column) === plainName(name));
export const isId = (name: string): boolean => ID.has(plainName(name));
export const isTruth = (name: string): boolean => TRUTH.has(plainName(name));
export const isLabel = (name: string): boolean => LABEL.has(plainName(name));
export const isPrediction = (name: string): boolean => PREDICTION.has(plainName(name));
export const namesTruth = (name: string): boolean => isTruth(name) || isLabel(name);
export const namesAnswer = (name: string): boolean => namesTruth(name) || isPrediction(name);
export const isFreeText = (name: string): boolean => FREE_TEXT.has(plainName(name));
export const isCount = (name: string): boolean => /^(count|count1|countstar|cnt|freq)$/.test(plainName(name));

/** The names that a task's columns have beside the usual ones, as `plainName` gives them. */
export interface TaskColumnNames {
  /** Of columns that hold its truth or its predictions, such as `tags`. */
  answers: string[];
  /** Of columns that never do, such as `tokens`. */
  others: string[];
}

/** Whose answers a column such as `pred_tags` holds. A name such as `tags` could be either's. */
export function ownerOf(name: string, { answers }: TaskColumnNames): 'truth' | 'prediction' | 'either' | null {
  const nouns = `(${answers.join('|')})`;
  const has = (words: string): boolean => new RegExp(`^((${words})${nouns}|${nouns}(${words}))$`).test(plainName(name));
  if (has('true|gold|expected')) return 'truth';
  return has('pred|predicted') ? 'prediction' : has('') ? 'either' : null;
}

/** The last key of a path such as `provider.id`. */
export const lastKey = (name: string): string => name.slice(name.lastIndexOf('.') + 1);

/** A row counter, or the index that pandas and R write, which pandas leaves without a name. */
export function isIndex(name: string): boolean {
  return name === '' || INDEX.has(plainName(name));
}

/** `PassengerId`, `image_id` or `filename`: an id only if it turns out to be unique. */
export function mayBeId(name: string): boolean {
  if (/label|class|pred|target|categor/i.test(name)) return false;
  return /[a-z](Id|ID)$/.test(name) || /[_. -]id$/i.test(name) || FILE.has(plainName(name));
}

/** It goes with a predicted label, where a score may just as well go with a true one. */
export function isConfidence(name: string): boolean {
  return /^conf(idence)?$/.test(plainName(name));
}

export function mayBeScore(name: string): boolean {
  return /score|prob(a|s|$|[^a-z])|logit|confidence|^conf$|^p[_.\d]/i.test(name);
}

export function isKnownName(name: string): boolean {
  return name !== '' && [isId, isIndex, mayBeId, isTruth, isLabel, isPrediction].some((test) => test(name));
}

const words = (list: string): RegExp => new RegExp(`(^| )(${list.split(/\s+/).join('|')})( |$)`);
const EXAMPLE = words('idx index row key hash uuid guid uid qid docid url uri path file filename image img video clip');
const MODEL = words(`model provider system engine method algorithm classifier estimator variant version filter prompt
  config run seed trial repeat rep repetition iteration epoch step checkpoint ckpt`);
const SPLIT = words(
  'split set subset dataset partition fold phase stage mode usage part sample source type role group',
);
const SPLIT_FLAG = words('train training test holdout');

/** `vars.testIdx` is `vars test idx`. */
function spaced(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z]+/gi, ' ')
    .toLowerCase();
}

export const mayNameModel = (name: string): boolean => MODEL.test(spaced(name));
export const mayFlagSplit = (name: string): boolean =>
  SPLIT_FLAG.test(spaced(name)) && /^(is|in)?( ?[a-z]+)( set)?$/.test(spaced(name));
export const mayNameSplit = (name: string): boolean => SPLIT.test(spaced(name)) || mayFlagSplit(name);
export const mayNameSubset = (name: string): boolean => mayNameSplit(name) || mayNameModel(name);

export function mayNameExample(name: string): boolean {
  const key = lastKey(name);
  const isKey = isId(key) || isIndex(key) || mayBeId(key) || EXAMPLE.test(spaced(key));
  return isKey && !mayNameModel(name) && !/label|class|pred|target|categor/i.test(name);
}
