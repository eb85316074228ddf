import { type TaskName } from './task-names.js';
export type OptionType = 'text' | 'path' | 'number' | 'flag' | 'lines' | 'list' | 'thresholds';
/** The groups of options in `--help` and in docs/options.md, with their headings. */
export declare const TOPICS: {
    readonly data: "Files and models";
    readonly columns: "Columns";
    readonly tasks: "Tasks";
    readonly labels: "Labels";
    readonly scores: "Scores";
    readonly rules: "Rules";
    readonly baseline: "The baseline";
    readonly slices: "Slices";
    readonly reports: "Reports";
    readonly action: "The action only";
};
export interface OptionSpec {
    topic: keyof typeof TOPICS;
    /** `lines` is one item a line, or a repeated flag. `list` is split at commas too. */
    type: OptionType;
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
    /** The tasks in which it has a meaning, where those are not all. */
    tasks?: readonly TaskName[];
    /** A config file cannot hold it. */
    noKey?: boolean;
}
export declare const OPTIONS: {
    readonly config: {
        readonly topic: "data";
        readonly type: "path";
        readonly files: "read";
        readonly whole: true;
        readonly noKey: true;
        readonly help: "The config file. When no data is named, the action and the command read `confusion-gate.yml`.";
    };
    readonly predictions: {
        readonly topic: "data";
        readonly type: "path";
        readonly files: "read";
        readonly brief: "the model’s predictions";
        readonly help: "The model’s predictions: a file, a glob, or a folder of part files or of YOLO files. A table may hold the truth too.";
    };
    readonly runs: {
        readonly topic: "data";
        readonly type: "lines";
        readonly files: "read";
        readonly help: "In place of `predictions`: several runs of one model, such as one for each seed. Give paths or globs, one a line. Each match is one run.";
    };
    readonly truth: {
        readonly topic: "data";
        readonly type: "path";
        readonly files: "read";
        readonly brief: "the true answers, if they are in another file";
        readonly help: "The true answers, when they are in a file or a folder of their own. Any truth in the other files is then ignored.";
    };
    readonly 'confusion-matrix': {
        readonly topic: "data";
        readonly type: "text";
        readonly tasks: readonly ["single-label"];
        readonly pairs: ",";
        readonly files: "read";
        readonly help: "In place of `predictions`: a CSV file of counts, with a row for each true class and a column for each predicted one. For two classes, `tp=40,fn=10,fp=20,tn=130` works too.";
    };
    readonly thresholds: {
        readonly topic: "rules";
        readonly type: "lines";
        readonly brief: "a rule, such as \"recall[*] >= 70%\"; may repeat";
        readonly help: "The rules that the model must pass, one a line, such as `recall[*] >= 70%`.";
    };
    readonly 'thresholds-file': {
        readonly topic: "rules";
        readonly type: "path";
        readonly files: "read";
        readonly help: "A file of more rules, one a line.";
    };
    readonly baseline: {
        readonly topic: "baseline";
        readonly type: "path";
        readonly files: "read";
        readonly brief: "the old predictions, or a saved baseline";
        readonly help: "The model to compare with: a saved baseline, its predictions in the same form as the new ones, or `none`. The action defaults to `auto`, which finds the base commit’s model.";
    };
    readonly 'baseline-runs': {
        readonly topic: "baseline";
        readonly type: "lines";
        readonly files: "read";
        readonly help: "In place of `baseline`: several runs of the old model, given as for `runs`.";
    };
    readonly 'require-baseline': {
        readonly topic: "baseline";
        readonly type: "flag";
        readonly default: false;
        readonly help: "End with an error when there is no baseline, instead of skipping the comparisons.";
    };
    readonly 'accept-regression': {
        readonly topic: "baseline";
        readonly type: "flag";
        readonly default: false;
        readonly noKey: true;
        readonly help: "Accept this change’s failed comparisons with the baseline. An error, or a failed rule such as `mcc >= 0.8`, still fails the run.";
    };
    readonly 'id-column': {
        readonly topic: "columns";
        readonly type: "text";
        readonly help: "The column of ids that pairs the rows of two files. Give its name, its number counted from 1, or `none` to pair rows by position.";
    };
    readonly 'truth-column': {
        readonly topic: "columns";
        readonly type: "text";
        readonly tasks: readonly ["single-label", "multi-label", "spans", "boxes"];
        readonly brief: "the column of true answers";
        readonly help: "The column of true answers. Give its name, or its number counted from 1.";
    };
    readonly 'prediction-column': {
        readonly topic: "columns";
        readonly type: "text";
        readonly tasks: readonly ["single-label", "multi-label", "spans", "boxes"];
        readonly brief: "the column of predictions";
        readonly help: "The column of the model’s answers. Give its name, or its number counted from 1.";
    };
    readonly 'baseline-column': {
        readonly topic: "baseline";
        readonly type: "text";
        readonly tasks: readonly ["single-label", "multi-label", "spans", "boxes"];
        readonly help: "The column of the old model’s answers. It is read from `baseline` when that names a file, and otherwise from `predictions`.";
    };
    readonly 'count-column': {
        readonly topic: "columns";
        readonly type: "text";
        readonly help: "The column that says how many examples each row stands for, as after a `GROUP BY`. `none` says that there is no such column.";
    };
    readonly 'weight-column': {
        readonly topic: "columns";
        readonly type: "text";
        readonly help: "The column of row weights. They work like scikit-learn’s `sample_weight`.";
    };
    readonly 'group-column': {
        readonly topic: "columns";
        readonly type: "text";
        readonly help: "The column that ties related rows together, such as a patient or a user. The tests for noise then treat each group as one unit.";
    };
    readonly 'run-column': {
        readonly topic: "columns";
        readonly type: "text";
        readonly help: "The column that says which run a row is from, when one table holds several runs.";
    };
    readonly 'keep-rows': {
        readonly topic: "data";
        readonly type: "lines";
        readonly help: "Read only the rows that meet all these conditions, one a line, such as `split = test`.";
    };
    readonly extract: {
        readonly topic: "labels";
        readonly type: "text";
        readonly tasks: readonly ["single-label", "multi-label", "spans"];
        readonly help: "A regular expression that picks the label out of a longer answer, such as `Grade: (\\w+)`. Its first group is the label. An answer without a match is an empty prediction.";
    };
    readonly 'show-columns': {
        readonly topic: "reports";
        readonly type: "list";
        readonly help: "Columns to show beside the example rows in reports, comma-separated.";
    };
    readonly task: {
        readonly topic: "tasks";
        readonly type: "text";
        readonly choices: readonly ["single-label", "multi-label", "spans", "boxes", "numbers"];
        readonly brief: "single-label, multi-label, spans, boxes or numbers";
        readonly help: "What the model predicts. The default is `single-label`. `spans` are parts of a text such as named entities, `boxes` are detected objects, and `numbers` are values such as a judge’s score.";
    };
    readonly 'multi-label': {
        readonly topic: "tasks";
        readonly type: "flag";
        readonly default: false;
        readonly help: "The same as `task: multi-label`, where each row has any number of labels.";
    };
    readonly 'label-columns': {
        readonly topic: "tasks";
        readonly type: "list";
        readonly tasks: readonly ["multi-label"];
        readonly help: "For `multi-label`: the columns that each hold one label as 0 or 1, comma-separated. `tag_*` takes every column with that prefix.";
    };
    readonly 'label-separator': {
        readonly topic: "tasks";
        readonly type: "text";
        readonly tasks: readonly ["multi-label"];
        readonly help: "For `multi-label`: the text between the labels in one cell, such as `|`. Write `space` for a space.";
    };
    readonly 'unknown-flag': {
        readonly topic: "tasks";
        readonly type: "lines";
        readonly tasks: readonly ["multi-label"];
        readonly help: "For `multi-label`: the values in a true label’s column that mean “not known”, one a line, such as `-1` or `\"\"`. Such a row does not count for that label.";
    };
    readonly labels: {
        readonly topic: "labels";
        readonly type: "lines";
        readonly tasks: readonly ["single-label", "multi-label", "spans", "boxes"];
        readonly help: "The classes, in order, one a line. Averages such as macro F1 are taken over these. For spans and YOLO boxes, they name the numbers in the files, from 0.";
    };
    readonly 'labels-file': {
        readonly topic: "labels";
        readonly type: "path";
        readonly tasks: readonly ["single-label", "multi-label", "spans", "boxes"];
        readonly files: "read";
        readonly help: "A file that lists the `labels`, one a line. For boxes it may be YOLO’s `data.yaml`.";
    };
    readonly 'ignore-label': {
        readonly topic: "labels";
        readonly type: "lines";
        readonly tasks: readonly ["single-label", "multi-label", "spans", "boxes"];
        readonly help: "Leave out the rows with these true labels, one a line, such as `-100`. For spans, it leaves out tokens.";
    };
    readonly abstain: {
        readonly topic: "labels";
        readonly type: "lines";
        readonly tasks: readonly ["single-label", "multi-label", "spans", "boxes"];
        readonly help: "Predicted labels that mean “no answer”, one a line. They count as empty predictions.";
    };
    readonly 'label-map': {
        readonly topic: "labels";
        readonly type: "lines";
        readonly tasks: readonly ["single-label", "multi-label", "spans", "boxes"];
        readonly pairs: "\n";
        readonly files: "read";
        readonly help: "Rename labels in every input, with lines such as `LABEL_0=negative`. It may also name a file of such lines, or of two columns. A new name is not renamed again.";
    };
    readonly positive: {
        readonly topic: "labels";
        readonly type: "text";
        readonly tasks: readonly ["single-label", "multi-label", "spans", "boxes"];
        readonly help: "The class of interest, such as `fraud`. It defaults to `1` when the classes are 0 and 1, and to `true` when they are false and true.";
    };
    readonly beta: {
        readonly topic: "rules";
        readonly type: "number";
        readonly default: 2;
        readonly help: "How many times as much recall counts as precision in the metric `fbeta`.";
    };
    readonly scores: {
        readonly topic: "scores";
        readonly type: "path";
        readonly tasks: readonly ["single-label", "multi-label"];
        readonly files: "read";
        readonly help: "The model’s scores, when they are in a file of their own, such as an `.npy` matrix with a column for each class.";
    };
    readonly 'score-columns': {
        readonly topic: "scores";
        readonly type: "list";
        readonly tasks: readonly ["single-label", "multi-label"];
        readonly help: "The columns of probabilities or other scores, comma-separated, each named after its class. `prob_*` takes every column with that prefix.";
    };
    readonly 'score-of': {
        readonly topic: "scores";
        readonly type: "text";
        readonly tasks: readonly ["single-label", "multi-label"];
        readonly help: "With one score for each row: the class that it belongs to, or `prediction` if it is the confidence in the predicted label. It defaults to `positive`.";
    };
    readonly 'decision-threshold': {
        readonly topic: "scores";
        readonly type: "thresholds";
        readonly tasks: readonly ["single-label", "multi-label", "boxes"];
        readonly pairs: "\n";
        readonly help: "Predict the positive class when its score is at least this. For `multi-label`, a line such as `urgent=0.3` sets one label’s own. For boxes, it is the lowest score that the matrix counts, and defaults to 0.25.";
    };
    readonly 'baseline-decision-threshold': {
        readonly topic: "scores";
        readonly type: "thresholds";
        readonly tasks: readonly ["single-label", "multi-label"];
        readonly pairs: "\n";
        readonly help: "The decision threshold for the baseline’s scores, or `none` to use its predicted labels. It defaults to `decision-threshold`.";
    };
    readonly 'slice-by': {
        readonly topic: "slices";
        readonly type: "list";
        readonly help: "Report the metrics for each value of these columns, comma-separated. The rows with one value are called a slice.";
    };
    readonly 'find-slices': {
        readonly topic: "slices";
        readonly type: "list";
        readonly tasks: readonly ["single-label", "multi-label"];
        readonly help: "Search these columns, comma-separated, for a slice that got worse. Their values can appear in reports. `*` takes every unused column of a separate `truth` file.";
    };
    readonly bands: {
        readonly topic: "slices";
        readonly type: "lines";
        readonly pairs: "\n";
        readonly help: "Cut a column of numbers into ranges for `slice-by` and for rules with `per`, with lines such as `age=25,45,65`.";
    };
    readonly 'min-support': {
        readonly topic: "rules";
        readonly type: "number";
        readonly default: 1;
        readonly help: "Rules with `[*]` or `per` leave out any class or slice with fewer rows than this.";
    };
    readonly costs: {
        readonly topic: "rules";
        readonly type: "text";
        readonly tasks: readonly ["single-label"];
        readonly pairs: ",";
        readonly files: "read";
        readonly help: "What each kind of error costs: `fn=10,fp=1`, or a CSV file with a row for each true class and a column for each predicted one.";
    };
    readonly iou: {
        readonly topic: "tasks";
        readonly type: "number";
        readonly tasks: readonly ["spans", "boxes"];
        readonly help: "How much a predicted span or box must overlap a true one to match it, as intersection over union. It defaults to 1 for spans and to 0.5 for boxes.";
    };
    readonly alpha: {
        readonly topic: "rules";
        readonly type: "number";
        readonly default: 0.05;
        readonly help: "The accepted chance of a false alarm. All the `+ noise` checks of a run share it, apart from the search for a slice, which has its own.";
    };
    readonly name: {
        readonly topic: "data";
        readonly type: "text";
        readonly help: "The model’s name, which gives it its own title, comment and saved baseline. If the config file has several models, it picks one.";
    };
    readonly 'not-run': {
        readonly topic: "data";
        readonly type: "list";
        readonly whole: true;
        readonly help: "The config file’s models that were not run for this change, comma-separated. They keep their baselines.";
    };
    readonly 'json-file': {
        readonly topic: "reports";
        readonly type: "path";
        readonly files: "written";
        readonly help: "Write the result as JSON to this file.";
    };
    readonly 'markdown-file': {
        readonly topic: "reports";
        readonly type: "path";
        readonly files: "written";
        readonly help: "Write the report as Markdown, as in the comment, to this file.";
    };
    readonly 'html-file': {
        readonly topic: "reports";
        readonly type: "path";
        readonly files: "written";
        readonly brief: "write the interactive report";
        readonly help: "Write the interactive report to this file. The action uploads it and links to it.";
    };
    readonly 'junit-file': {
        readonly topic: "reports";
        readonly type: "path";
        readonly files: "written";
        readonly help: "Write JUnit XML, with a test case for each check, to this file.";
    };
    readonly 'rows-file': {
        readonly topic: "reports";
        readonly type: "path";
        readonly files: "written";
        readonly help: "Write every row that went wrong to this CSV file. The action uploads it and links to it.";
    };
    readonly 'save-baseline': {
        readonly topic: "baseline";
        readonly type: "path";
        readonly files: "written";
        readonly brief: "save this run as a baseline";
        readonly help: "Save this run to this file, as a baseline for later runs. A name that ends in `.gz` compresses it.";
    };
    readonly 'save-counts': {
        readonly topic: "reports";
        readonly type: "path";
        readonly files: "written";
        readonly help: "Save how often each pair of true and predicted labels occurs, as a CSV file. The files of several shards can be gated together. A name that ends in `.gz` compresses it.";
    };
    readonly base: {
        readonly topic: "baseline";
        readonly type: "text";
        readonly only: "command";
        readonly brief: "compare with the predictions in git, such as main’s";
        readonly help: "A git ref, such as `origin/main`. Compare with the predictions that were committed where your branch left it.";
    };
    readonly format: {
        readonly topic: "reports";
        readonly type: "text";
        readonly only: "command";
        readonly whole: true;
        readonly default: "text";
        readonly choices: readonly ["text", "markdown", "json"];
        readonly brief: "text, markdown or json";
        readonly help: "The form of the report on standard output.";
    };
    readonly token: {
        readonly topic: "action";
        readonly type: "text";
        readonly only: "action";
        readonly whole: true;
        readonly noKey: true;
        readonly help: "The token for posting the comment and finding the baseline. It defaults to the workflow’s own.";
    };
    readonly comment: {
        readonly topic: "action";
        readonly type: "text";
        readonly only: "action";
        readonly whole: true;
        readonly default: "always";
        readonly choices: readonly ["always", "on-failure", "never"];
        readonly help: "When to post the pull request comment.";
    };
    readonly fail: {
        readonly topic: "action";
        readonly type: "flag";
        readonly only: "action";
        readonly whole: true;
        readonly default: true;
        readonly help: "Set to `false` to report failed rules without failing the step. An error still fails it.";
    };
    readonly 'retention-days': {
        readonly topic: "action";
        readonly type: "number";
        readonly only: "action";
        readonly help: "How many days a saved baseline is kept. Defaults to the repository’s setting.";
    };
    readonly 'accept-pr-label': {
        readonly topic: "action";
        readonly type: "text";
        readonly only: "action";
        readonly default: "accept-regression";
        readonly help: "The pull request label that turns `accept-regression` on.";
    };
};
export declare const OUTPUTS: {
    readonly status: "`pass`, `fail`, `unchecked` or `error`.";
    readonly metrics: "The overall metrics, as JSON.";
    readonly 'json-file': "The path of the JSON result.";
    readonly 'markdown-file': "The path of the Markdown report.";
    readonly 'comment-url': "The address of the pull request comment, when there is one.";
};
type Table = typeof OPTIONS;
export type OptionName = keyof Table;
export type Caller = 'action' | 'command' | 'library';
/** Decision thresholds: one for all, and some for single labels. */
export interface DecisionThresholds {
    all?: number;
    byLabel: [label: string, cut: number][];
}
export declare function decisionThresholdsText({ all, byLabel }: DecisionThresholds): string;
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
type AlwaysSet = {
    default: unknown;
} | {
    type: 'lines' | 'list';
};
/** The library's options: those that the action and the command share, in camel case. */
export type Options = {
    -readonly [Name in OptionName as Table[Name] extends {
        only: string;
    } ? never : CamelCase<Name>]?: Given[Table[Name]['type']];
};
/** Options once they are parsed, with their defaults. */
export type Settings = {
    [Name in OptionName as CamelCase<Name>]: Parsed[Table[Name]['type']] | (Table[Name] extends AlwaysSet ? never : undefined);
};
export declare function optionsFor(caller: Caller): [OptionName, OptionSpec][];
export declare function configKeys(inModel: boolean): [OptionName, OptionSpec][];
export declare function camelCase(name: string): string;
/** Whether the options name a baseline's files. */
export declare function namesBaseline(settings: Settings): boolean;
/** The `baseline` option, where it names a file or a matrix. */
export declare function namedBaseline({ baseline }: Settings): string | undefined;
export {};
