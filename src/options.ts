import { TASK_NAMES } from './task-names.js';

// The one option table. action.yml, --help and docs/options.md are generated from it.

type Items = string | readonly (string | number)[];

/** What the library takes for each type of option, and what that is once it is parsed. */
interface OptionTypes {
  text: { given: string | number; parsed: string };
  path: { given: string; parsed: string };
  number: { given: number; parsed: number };
  flag: { given: boolean; parsed: boolean };
  /** One item a line, or a repeated flag. */
  lines: { given: Items; parsed: string[] };
  /** It is split at commas too. */
  list: { given: Items; parsed: string[] };
  thresholds: { given: number | Items; parsed: DecisionThresholds | 'none' };
}

/** The groups of options in `--help` and in docs/options.md, with their headings. */
export const TOPICS = {
  data: 'Files and models',
  columns: 'Columns',
  tasks: 'Tasks',
  labels: 'Labels',
  scores: 'Scores',
  rules: 'Rules',
  baseline: 'The baseline',
  slices: 'Slices',
  reports: 'Reports',
  action: 'The action only',
} as const;

export interface OptionSpec {
  topic: keyof typeof TOPICS;
  type: keyof OptionTypes;
  help: string;
  /** A few words for the first screen of `--help`, which shows only the options that have them. */
  brief?: string;
  default?: string | number | boolean;
  choices?: readonly string[];
  only?: 'action' | 'command';
  /** The value may name files that a run reads, or names one that it writes. */
  files?: 'read' | 'written';
  /** It is about the whole run, so no single model of a config file can set it. */
  whole?: boolean;
  /** It takes `key=value` pairs with this between them, which a config file may write as a map. */
  pairs?: ',' | '\n';
  /** It changes what is measured or checked, so a saved baseline records it, and a change is named beside the verdict. */
  changesGate?: boolean;
  /** A config file cannot hold it. */
  noKey?: boolean;
}

// biome-ignore format: an entry reads best as one or two full lines
export const OPTIONS = {
  config: { topic: 'data', type: 'path', files: 'read', whole: true, noKey: true,
    help: 'The config file. The default is `confusion-gate.yml`, when no data is named.' },
  predictions: { topic: 'data', type: 'path', files: 'read', brief: 'the model’s predictions',
    help: 'The model’s predictions: a file, a glob or a folder. A table may hold the truth too.' },
  runs: { topic: 'data', type: 'lines', files: 'read',
    help: 'In place of `predictions`: several runs of one model, such as seeds. Give paths or globs, one a line.' },
  truth: { topic: 'data', type: 'path', files: 'read', brief: 'the true answers, if they are in another file',
    help: 'The true answers, in a file or folder of their own. Any truth in the other files is then ignored.' },
  'confusion-matrix': { topic: 'data', type: 'text', pairs: ',', files: 'read',
    help: 'In place of `predictions`: a CSV file of counts with the truth in rows, or `tp=40,fn=10,fp=20,tn=130`.' },
  thresholds: { topic: 'rules', type: 'lines', brief: 'a rule, such as "recall[*] >= 70%"; may repeat',
    help: 'The rules that the model must pass, one a line, such as `recall[*] >= 70%`.' },
  'thresholds-file': { topic: 'rules', type: 'path', files: 'read', help: 'A file of more rules, one a line.' },
  baseline: { topic: 'baseline', type: 'path', files: 'read', brief: 'the old predictions, or a saved baseline',
    help: 'The model to compare with: a saved baseline, its predictions, or `none`. The action defaults to `auto`, which finds the base commit’s.' },
  'baseline-runs': { topic: 'baseline', type: 'lines', files: 'read',
    help: 'In place of `baseline`: several runs of the old model.' },
  'baseline-scores': { topic: 'baseline', type: 'path', files: 'read',
    help: 'The old model’s scores, as `scores` gives the new one’s.' },
  'baseline-key': { topic: 'baseline', type: 'text', noKey: true,
    help: 'A secret that encrypts the saved baseline, or `none`. In a public repository whose truth is not in git, the default is a key made from the truth.' },
  'require-baseline': { topic: 'baseline', type: 'flag', default: false,
    help: 'End with an error when there is no baseline.' },
  'accept-regression': { topic: 'baseline', type: 'flag', default: false, noKey: true,
    help: 'Accept the failed comparisons. An error or a failed floor still fails the run.' },
  'id-column': { topic: 'columns', type: 'text', changesGate: true,
    help: 'The column of ids, by its name or its number from 1. `none` pairs rows by position.' },
  'truth-column': { topic: 'columns', type: 'text', changesGate: true, brief: 'the column of true answers',
    help: 'The column of true answers, by its name or number.' },
  'prediction-column': { topic: 'columns', type: 'text', changesGate: true, brief: 'the column of predictions',
    help: 'The column of the model’s answers, by its name or number.' },
  'baseline-column': { topic: 'baseline', type: 'text',
    help: 'The column of the old model’s answers, in `baseline` or else in `predictions`.' },
  'count-column': { topic: 'columns', type: 'text', changesGate: true,
    help: 'The column that says how many examples each row stands for, or `none`.' },
  'weight-column': { topic: 'columns', type: 'text', changesGate: true, help: 'The column of row weights, like scikit-learn’s `sample_weight`.' },
  'group-column': { topic: 'columns', type: 'text', changesGate: true,
    help: 'The column that ties related rows together, such as a patient. Tests for noise treat each group as one unit.' },
  'run-column': { topic: 'columns', type: 'text', changesGate: true,
    help: 'The column that says which run a row is from.' },
  'model-column': { topic: 'columns', type: 'text', whole: true,
    help: 'The column that says which model a row is from. Each is gated by itself.' },
  'missing-number': { topic: 'columns', type: 'text', changesGate: true,
    help: 'What an empty, `null` or `NaN` number counts as: a value, or `skip`.' },
  'keep-rows': { topic: 'data', type: 'lines', changesGate: true,
    help: 'Read only the rows that meet all these conditions, one a line, such as `split = test`.' },
  extract: { topic: 'labels', type: 'text', changesGate: true,
    help: 'A regular expression whose first group picks the label out of a longer answer, such as `Grade: (\\w+)`.' },
  'show-columns': { topic: 'reports', type: 'list', help: 'Columns to show beside the example rows in reports, comma-separated.' },
  task: { topic: 'tasks', type: 'text', choices: TASK_NAMES, brief: 'what the model predicts, if not one label a row',
    help: 'What the model predicts. The default is `single-label`.' },
  'label-columns': { topic: 'tasks', type: 'list', changesGate: true,
    help: 'For `multi-label`: the columns of 0s and 1s, comma-separated. `tag_*` takes all with that prefix.' },
  'label-separator': { topic: 'tasks', type: 'text', changesGate: true,
    help: 'For `multi-label`: the text between a cell’s labels, such as `|` or `space`.' },
  'unknown-flag': { topic: 'tasks', type: 'lines', changesGate: true,
    help: 'For `multi-label`: the true flags that mean “not known”, one a line, such as `-1` or `""`.' },
  labels: { topic: 'labels', type: 'lines', changesGate: true,
    help: 'The classes, in order, one a line. Averages are taken over these. Where files number the classes from 0, these name them.' },
  'labels-file': { topic: 'labels', type: 'path', changesGate: true, files: 'read',
    help: 'A file that lists the `labels`, one a line. For boxes it may be YOLO’s `data.yaml`.' },
  'ignore-label': { topic: 'labels', type: 'lines', changesGate: true,
    help: 'Leave out the rows, tokens, boxes or pixels with these true labels, one a line.' },
  abstain: { topic: 'labels', type: 'lines', changesGate: true,
    help: 'Predicted labels that mean “no answer”, one a line. They count as empty predictions.' },
  'label-map': { topic: 'labels', type: 'lines', changesGate: true, pairs: '\n', files: 'read',
    help: 'Rename labels, with lines such as `LABEL_0=negative` or a file of them. A new name is not renamed again. `C=1` turns a mark into a number.' },
  positive: { topic: 'labels', type: 'text', changesGate: true,
    help: 'The class of interest. It defaults to `1` among 0 and 1, and to `true` among false and true.' },
  beta: { topic: 'rules', type: 'number', changesGate: true, default: 2, help: 'How many times as much recall counts as precision in the metric `fbeta`.' },
  scores: { topic: 'scores', type: 'path', changesGate: true, files: 'read',
    help: 'The model’s scores in a file of their own, such as an `.npy` matrix.' },
  'score-columns': { topic: 'scores', type: 'list', changesGate: true,
    help: 'The columns of scores, comma-separated, each named after its class. `prob_*` takes all with that prefix.' },
  'score-of': { topic: 'scores', type: 'text', changesGate: true,
    help: 'The class that a single score belongs to, or `prediction` for the confidence in the predicted label. It defaults to `positive`.' },
  'decision-threshold': { topic: 'scores', type: 'thresholds', changesGate: true, pairs: '\n',
    help: 'Predict the positive class from this score up. For `multi-label`, a line such as `urgent=0.3` sets one label’s. For boxes, it defaults to 0.25.' },
  'baseline-decision-threshold': { topic: 'scores', type: 'thresholds', pairs: '\n',
    help: 'The same for the baseline, or `none` to use its predicted labels. It defaults to `decision-threshold`.' },
  'slice-by': { topic: 'slices', type: 'list',
    help: 'Report the metrics for each value of these columns, comma-separated.' },
  'find-slices': { topic: 'slices', type: 'list', changesGate: true,
    help: 'Search these columns, comma-separated, for a slice that got worse. Their values can appear in reports. `*` takes every unused column of a separate `truth` file.' },
  bands: { topic: 'slices', type: 'lines', changesGate: true, pairs: '\n',
    help: 'Cut a column of numbers into ranges for `slice-by` and `per`, with lines such as `age=25,45,65`.' },
  'min-support': { topic: 'rules', type: 'number', changesGate: true, default: 1,
    help: 'Rules with `[*]` or `per` leave out any class or slice with fewer rows than this.' },
  costs: { topic: 'rules', type: 'text', changesGate: true, pairs: ',', files: 'read',
    help: 'What each kind of error costs: `fn=10,fp=1`, or a CSV file with the truth in rows.' },
  iou: { topic: 'tasks', type: 'number', changesGate: true,
    help: 'The intersection over union at which a span or box matches. It defaults to 1 for spans and 0.5 for boxes.' },
  alpha: { topic: 'rules', type: 'number', changesGate: true, default: 0.05,
    help: 'The accepted chance of a false alarm. All the `+ noise` checks of a run share it, apart from the search for a slice, which has its own.' },
  name: { topic: 'data', type: 'text',
    help: 'The model’s name, which gives it its own comment and baseline. Of several models, it picks one.' },
  'not-run': { topic: 'data', type: 'list', whole: true,
    help: 'The models that were not run for this change, comma-separated. They keep their baselines.' },
  'json-file': { topic: 'reports', type: 'path', files: 'written', help: 'Write the result as JSON to this file.' },
  'markdown-file': { topic: 'reports', type: 'path', files: 'written',
    help: 'Write the comment’s Markdown to this file.' },
  'html-file': { topic: 'reports', type: 'path', files: 'written', brief: 'write the interactive report',
    help: 'Write the interactive report to this file. The action uploads it and links to it.' },
  'junit-file': { topic: 'reports', type: 'path', files: 'written',
    help: 'Write JUnit XML, with a test case for each check, to this file.' },
  'rows-file': { topic: 'reports', type: 'path', files: 'written',
    help: 'Write every row that went wrong to this CSV file. The action uploads it and links to it.' },
  'save-baseline': { topic: 'baseline', type: 'path', files: 'written', brief: 'save this run as a baseline',
    help: 'Save this run as a baseline. A name that ends in `.gz` compresses it.' },
  'save-counts': { topic: 'reports', type: 'path', files: 'written',
    help: 'Save the confusion counts as CSV, so that shards can be gated together. A name that ends in `.gz` compresses it.' },
  base: { topic: 'baseline', type: 'text', only: 'command', brief: 'compare with the predictions in git, such as main’s',
    help: 'A git ref, such as `origin/main`. Compare with the predictions that were committed where your branch left it.' },
  format: { topic: 'reports', type: 'text', only: 'command', whole: true, default: 'text', choices: ['text', 'markdown', 'json'], brief: 'text, markdown or json',
    help: 'The form of the report on standard output.' },
  token: { topic: 'action', type: 'text', only: 'action', whole: true, noKey: true,
    help: 'The token for the comment and the baseline. It defaults to the workflow’s.' },
  comment: { topic: 'action', type: 'text', only: 'action', whole: true, default: 'always', choices: ['always', 'on-failure', 'never'],
    help: 'When to post the pull request comment.' },
  fail: { topic: 'action', type: 'flag', only: 'action', whole: true, default: true,
    help: 'Set to `false` to report failed rules without failing the step. An error still fails it.' },
  'retention-days': { topic: 'action', type: 'number', only: 'action',
    help: 'How many days a saved baseline is kept. Defaults to the repository’s setting.' },
  'accept-pr-label': { topic: 'action', type: 'text', only: 'action', default: 'accept-regression',
    help: 'The pull request label that turns `accept-regression` on.' },
} as const satisfies Record<string, OptionSpec>;

/** In a config file, or under `model-column`. */
export const MOST_MODELS = 100;

export const OUTPUTS = {
  status: '`pass`, `fail`, `unchecked` or `error`.',
  metrics: 'The overall metrics, as JSON.',
  'json-file': 'The path of the JSON result.',
  'markdown-file': 'The path of the Markdown report.',
  'comment-url': 'The address of the pull request comment, when there is one.',
} as const;

type Specs = typeof OPTIONS;
export type OptionName = keyof Specs;
export type Caller = 'action' | 'command' | 'library';

/** Decision thresholds: one for all, and some for single labels. */
export interface DecisionThresholds {
  all?: number;
  byLabel: [label: string, cut: number][];
}

export function decisionThresholdsText({ all, byLabel }: DecisionThresholds): string {
  return [...(all === undefined ? [] : [all]), ...byLabel.map(([label, cut]) => `${label}=${cut}`)].join(', ');
}

type CamelCase<Name> = Name extends `${infer Head}-${infer Tail}` ? `${Head}${Capitalize<CamelCase<Tail>>}` : Name;
type AlwaysSet = { default: unknown } | { type: 'lines' | 'list' };

/** The library's options: those that the action and the command share, in camel case. */
export type Options = {
  -readonly [Name in OptionName as Specs[Name] extends { only: string }
    ? never
    : CamelCase<Name>]?: OptionTypes[Specs[Name]['type']]['given'];
};

/** Options once they are parsed, with their defaults. */
export type Settings = {
  [Name in OptionName as CamelCase<Name>]:
    | OptionTypes[Specs[Name]['type']]['parsed']
    | (Specs[Name] extends AlwaysSet ? never : undefined);
} & {
  /** With `model-column`: the value that marks this model's rows. */
  modelValue?: string;
  /** Default rules that the files' format adds to the task's. */
  defaultRules?: string[];
  /** The rows of a group are repeats of one test, so any can stand for another. */
  groupsAreRepeats?: boolean;
};

const ALL = Object.entries(OPTIONS) as [OptionName, OptionSpec][];

export function optionsFor(caller: Caller): [OptionName, OptionSpec][] {
  return ALL.filter(([, spec]) => (spec.only ?? caller) === caller);
}

export function configKeys(inModel: boolean): [OptionName, OptionSpec][] {
  return ALL.filter(([name, { noKey, whole }]) => !noKey && !(inModel && (whole || name === 'name')));
}

export function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** What an option is set to, as a list, which is empty if it is not set. */
export function valuesOf(settings: Settings, name: string): string[] {
  return [settings[camelCase(name) as keyof Settings] ?? []].flat().map(String);
}

/** The `baseline` option, where it names a file or a matrix. */
export function namedBaseline({ baseline }: Settings): string | undefined {
  return baseline === 'auto' || baseline === 'none' ? undefined : baseline;
}
