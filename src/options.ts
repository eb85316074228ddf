// The one option table. action.yml, --help and docs/options.md are generated from it.

export type OptionType = 'text' | 'path' | 'number' | 'flag' | 'lines' | 'list' | 'thresholds';

export interface OptionSpec {
  /** `lines` is one item a line, or a repeated flag. `list` is split at commas too. */
  type: OptionType;
  help: string;
  default?: string | number | boolean;
  choices?: readonly string[];
  only?: 'action' | 'command';
  /** The value may name files that a run reads, or names one that it writes. */
  files?: 'read' | 'written';
  /** It is about the whole run, so no single model of a config file can set it. */
  whole?: boolean;
  /** It takes `key=value` pairs with this between them, which a config file may write as a map. */
  pairs?: ',' | '\n';
  /** The tasks in which it has a meaning, where those are not all. */
  tasks?: readonly string[];
  /** A config file cannot hold it. */
  noKey?: boolean;
}

const LABELLED = ['single-label', 'multi-label', 'spans', 'boxes'];
const SCORED = ['single-label', 'multi-label'];

// biome-ignore format: an entry reads best as one or two full lines
export const OPTIONS = {
  config: { type: 'path', files: 'read', whole: true, noKey: true,
    help: 'The config file. The action and the command default to `confusion-gate.yml`, when no data is named.' },
  predictions: { type: 'path', files: 'read', help: 'The predictions: a file, a glob or a folder of part files. It may hold the truth too.' },
  runs: { type: 'lines', files: 'read',
    help: 'Instead of `predictions`: paths or globs, one a line. Each match is a whole run of one model, such as one seed’s.' },
  truth: { type: 'path', files: 'read', help: 'The ground truth, where it is separate. It wins over truth held in other files.' },
  'confusion-matrix': { type: 'text', tasks: ['single-label'], pairs: ',', files: 'read',
    help: 'Instead of rows: a CSV of counts (rows truth, columns prediction), or `tp=40,fn=10,fp=20,tn=130`.' },
  thresholds: { type: 'lines', help: 'Rules, one a line, such as `recall[*] >= 70%`.' },
  'thresholds-file': { type: 'path', files: 'read', help: 'A file of rules, one a line. They add to `thresholds`.' },
  baseline: { type: 'path', files: 'read',
    help: 'What to compare with: a saved baseline, a file in the same form as the candidate, or `none`. The action defaults to `auto`, which finds the base commit’s.' },
  'baseline-runs': { type: 'lines', files: 'read', help: 'Instead of `baseline`: the baseline’s runs, as for `runs`.' },
  'require-baseline': { type: 'flag', default: false, help: 'Make it an error to have no baseline.' },
  'accept-regression': { type: 'flag', default: false, noKey: true,
    help: 'Report failed comparisons as accepted. Floors, ceilings and errors still count.' },
  'id-column': { type: 'text', help: 'The column of row ids: a name, a number from 1, or `none` to pair rows by position.' },
  'truth-column': { type: 'text', tasks: LABELLED, help: 'The column of true labels: a name, or a number from 1.' },
  'prediction-column': { type: 'text', tasks: LABELLED, help: 'The column of predicted labels: a name, or a number from 1.' },
  'baseline-column': { type: 'text', tasks: LABELLED,
    help: 'The column of the baseline’s predictions: in `baseline` if that is a file, else beside the new ones.' },
  'count-column': { type: 'text',
    help: 'The column that says how many rows each row stands for, as from `GROUP BY`, or `none`.' },
  'weight-column': { type: 'text', help: 'The column of each row’s weight, as scikit-learn’s `sample_weight`.' },
  'group-column': { type: 'text', help: 'The column whose rows with one value are not independent: a patient, a user, a document.' },
  'run-column': { type: 'text', help: 'The column that names the run, where one table holds several.' },
  'keep-rows': { type: 'lines',
    help: 'Conditions as in `where`, one a line, such as `split = test`. Only the rows that meet them all are read.' },
  extract: { type: 'text', tasks: ['single-label', 'multi-label', 'spans'],
    help: 'A regular expression, such as `Grade: (\\w+)`. Its first group in a prediction is the label, and no match is an empty prediction.' },
  'show-columns': { type: 'list', help: 'Columns to show beside example rows, comma-separated.' },
  task: { type: 'text', choices: [...LABELLED, 'numbers'],
    help: 'What the model gives for each row. Defaults to `single-label`.' },
  'multi-label': { type: 'flag', default: false, help: 'The same as `task: multi-label`: a row has a set of labels, which may be empty.' },
  'label-columns': { type: 'list', tasks: ['multi-label'],
    help: 'With `multi-label`: a 0/1 column for each label, comma-separated. `tag_*` takes all with that prefix.' },
  'label-separator': { type: 'text', tasks: ['multi-label'], help: 'With `multi-label`: what splits a text cell into labels, such as `|`, or `space`.' },
  'unknown-flag': { type: 'lines', tasks: ['multi-label'],
    help: 'With `multi-label`: the values of a true flag that mean “not known”, such as `-1` or `""`, one a line. Such a row does not count for that label.' },
  labels: { type: 'lines', tasks: LABELLED, help: 'The classes, in order, one a line. Averages run over these.' },
  'labels-file': { type: 'path', tasks: LABELLED, files: 'read', help: 'A file of `labels`, one a line.' },
  'ignore-label': { type: 'lines', tasks: LABELLED, help: 'True labels whose rows are not evaluated, such as `-100`, one a line.' },
  abstain: { type: 'lines', tasks: LABELLED, help: 'Predicted labels that mean “no answer”, one a line. They count as empty predictions.' },
  'label-map': { type: 'lines', tasks: LABELLED, pairs: '\n', files: 'read',
    help: '`from=to` lines, or a file of them or of two columns. Renames labels once, in every input.' },
  positive: { type: 'text', tasks: LABELLED, help: 'The positive class. Defaults to `1` or `true` when the classes are just 0/1 or false/true.' },
  beta: { type: 'number', default: 2, help: 'How many times more recall counts than precision in `fbeta`.' },
  scores: { type: 'path', tasks: SCORED, files: 'read', help: 'A file of scores, such as an `.npy` matrix with a column for each class.' },
  'score-columns': { type: 'list', tasks: SCORED,
    help: 'The columns of scores, comma-separated, each named for its class. `prob_*` takes all with that prefix.' },
  'score-of': { type: 'text', tasks: SCORED,
    help: 'What a single score is the score of: a class, or `prediction` for the confidence in the predicted label. Defaults to `positive`.' },
  'decision-threshold': { type: 'thresholds', tasks: [...SCORED, 'boxes'], pairs: '\n',
    help: 'Predict the positive class when its score is at least this. With `multi-label`, also `label=cut` lines.' },
  'baseline-decision-threshold': { type: 'thresholds', tasks: SCORED, pairs: '\n',
    help: 'The same for a baseline file’s scores, or `none` for its own predictions. Defaults to `decision-threshold`.' },
  'slice-by': { type: 'list', help: 'Columns to report by, comma-separated.' },
  'find-slices': { type: 'list', tasks: SCORED,
    help: 'Columns to search for a slice that broke, comma-separated. `*` is every unused column of a separate `truth` file.' },
  bands: { type: 'lines', pairs: '\n',
    help: 'Lines such as `age=25,45,65`, which cut a column of numbers into bands for `per` and `slice-by`.' },
  'min-support': { type: 'number', default: 1, help: 'The fewest rows for which `*` and `per` check a class or a slice.' },
  costs: { type: 'text', tasks: ['single-label'], pairs: ',', files: 'read', help: 'What errors cost: `fn=10,fp=1`, or a CSV of costs (rows truth, columns prediction).' },
  iou: { type: 'number', tasks: ['spans', 'boxes'],
    help: 'The least overlap, as intersection over union, at which two items match. Defaults to 1 for spans and 0.5 for boxes.' },
  alpha: { type: 'number', default: 0.05, help: 'The false alarm rate that all `+ noise` checks of a run share.' },
  name: { type: 'text', help: 'Tells several models apart. Each name has its own title, comment and saved baseline. With a config file, it picks one model.' },
  'not-run': { type: 'list', whole: true,
    help: 'The models of the config file that this change did not run, comma-separated. They keep their baselines.' },
  'json-file': { type: 'path', files: 'written', help: 'Write the result as JSON to this file.' },
  'markdown-file': { type: 'path', files: 'written', help: 'Write the comment to this file.' },
  'html-file': { type: 'path', files: 'written', help: 'Write the interactive report to this file. The action uploads it and links to it.' },
  'junit-file': { type: 'path', files: 'written', help: 'Write JUnit XML, with a test case for each check, to this file.' },
  'rows-file': { type: 'path', files: 'written', help: 'Write every row that went wrong to this CSV file. The action uploads it and links to it.' },
  'save-baseline': { type: 'path', files: 'written', help: 'Save this run as a baseline in this file, gzipped if its name ends in `.gz`.' },
  'save-counts': { type: 'path', files: 'written',
    help: 'Save the tally as a CSV with a `count` column, gzipped if its name ends in `.gz`. The tallies of shards add up.' },
  base: { type: 'text', only: 'command', help: 'A git ref. The baseline is the predictions as committed at the merge base with it.' },
  format: { type: 'text', only: 'command', whole: true, default: 'text', choices: ['text', 'markdown', 'json'],
    help: 'What standard output gets.' },
  token: { type: 'text', only: 'action', whole: true, noKey: true, help: 'The token for the comment and the baseline lookup. Defaults to the workflow’s.' },
  comment: { type: 'text', only: 'action', whole: true, default: 'always', choices: ['always', 'on-failure', 'never'],
    help: 'When to post the pull request comment.' },
  fail: { type: 'flag', only: 'action', whole: true, default: true,
    help: 'Set to `false` to only report failed rules. An error still fails the step.' },
  'retention-days': { type: 'number', only: 'action',
    help: 'How many days a saved baseline is kept. Defaults to the repository’s setting.' },
  'accept-pr-label': { type: 'text', only: 'action', default: 'accept-regression',
    help: 'The pull request label that sets `accept-regression`.' },
} as const satisfies Record<string, OptionSpec>;

export const OUTPUTS = {
  status: '`pass`, `fail`, `unchecked` or `error`.',
  metrics: 'The overall metrics, as JSON.',
  'json-file': 'The path of the JSON result.',
  'markdown-file': 'The path of the Markdown report.',
  'comment-url': 'The address of the pull request comment, when there is one.',
} as const;

type Table = typeof OPTIONS;
export type OptionName = keyof Table;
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
type Given = {
  text: string | number;
  path: string;
  number: number;
  flag: boolean;
  lines: Items;
  list: Items;
  thresholds: number | Items;
};
type Items = string | readonly (string | number)[];
type Parsed = {
  text: string;
  path: string;
  number: number;
  flag: boolean;
  lines: string[];
  list: string[];
  thresholds: DecisionThresholds | 'none';
};
type AlwaysSet = { default: unknown } | { type: 'lines' | 'list' };

/** The library's options: those that the action and the command share, in camel case. */
export type Options = {
  -readonly [Name in OptionName as Table[Name] extends { only: string }
    ? never
    : CamelCase<Name>]?: Given[Table[Name]['type']];
};

/** Options once they are parsed, with their defaults. */
export type Settings = {
  [Name in OptionName as CamelCase<Name>]:
    | Parsed[Table[Name]['type']]
    | (Table[Name] extends AlwaysSet ? never : undefined);
};

export function optionsFor(caller: Caller): [OptionName, OptionSpec][] {
  const all = Object.entries(OPTIONS) as [OptionName, OptionSpec][];
  return all.filter(([, spec]) => (spec.only ?? caller) === caller);
}

export function configKeys(inModel: boolean): [OptionName, OptionSpec][] {
  const all = Object.entries(OPTIONS) as [OptionName, OptionSpec][];
  return all.filter(([name, { noKey, whole }]) => !noKey && !(inModel && (whole || name === 'name')));
}

export function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** Whether the options name a baseline's files. */
export function namesBaseline(settings: Settings): boolean {
  return namedBaseline(settings) !== undefined || settings.baselineRuns.length > 0;
}

/** The `baseline` option, where it names a file or a matrix. */
export function namedBaseline({ baseline }: Settings): string | undefined {
  return baseline === 'auto' || baseline === 'none' ? undefined : baseline;
}
