type Items = string | readonly (string | number)[];
/** What the library takes for each type of option, and what that is once it is parsed. */
interface OptionTypes {
    text: {
        given: string | number;
        parsed: string;
    };
    path: {
        given: string;
        parsed: string;
    };
    number: {
        given: number;
        parsed: number;
    };
    flag: {
        given: boolean;
        parsed: boolean;
    };
    /** One item a line, or a repeated flag. */
    lines: {
        given: Items;
        parsed: string[];
    };
    /** It is split at commas too. */
    list: {
        given: Items;
        parsed: string[];
    };
    thresholds: {
        given: number | Items;
        parsed: DecisionThresholds | 'none';
    };
}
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
export declare const OPTIONS: {
    readonly config: {
        readonly topic: "data";
        readonly type: "path";
        readonly files: "read";
        readonly whole: true;
        readonly noKey: true;
        readonly help: "The config file. The default is `confusion-gate.yml`, when no data is named.";
    };
    readonly predictions: {
        readonly topic: "data";
        readonly type: "path";
        readonly files: "read";
        readonly brief: "the model’s predictions";
        readonly help: "The model’s predictions: a file, a glob or a folder. A table may hold the truth too.";
    };
    readonly runs: {
        readonly topic: "data";
        readonly type: "lines";
        readonly files: "read";
        readonly help: "In place of `predictions`: several runs of one model, such as seeds. Give paths or globs, one a line.";
    };
    readonly truth: {
        readonly topic: "data";
        readonly type: "path";
        readonly files: "read";
        readonly brief: "the true answers, if they are in another file";
        readonly help: "The true answers, in a file or folder of their own. Any truth in the other files is then ignored.";
    };
    readonly 'confusion-matrix': {
        readonly topic: "data";
        readonly type: "text";
        readonly pairs: ",";
        readonly files: "read";
        readonly help: "In place of `predictions`: a CSV file of counts with the truth in rows, or `tp=40,fn=10,fp=20,tn=130`.";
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
        readonly help: "The model to compare with: a saved baseline, its predictions, or `none`. The action defaults to `auto`, which finds the base commit’s.";
    };
    readonly 'baseline-runs': {
        readonly topic: "baseline";
        readonly type: "lines";
        readonly files: "read";
        readonly help: "In place of `baseline`: several runs of the old model.";
    };
    readonly 'baseline-scores': {
        readonly topic: "baseline";
        readonly type: "path";
        readonly files: "read";
        readonly help: "The old model’s scores, as `scores` gives the new one’s.";
    };
    readonly 'baseline-key': {
        readonly topic: "baseline";
        readonly type: "text";
        readonly noKey: true;
        readonly help: "A secret that encrypts the saved baseline, or `none`. In a public repository whose truth is not in git, the default is a key made from the truth.";
    };
    readonly 'require-baseline': {
        readonly topic: "baseline";
        readonly type: "flag";
        readonly default: false;
        readonly help: "End with an error when there is no baseline.";
    };
    readonly 'accept-regression': {
        readonly topic: "baseline";
        readonly type: "flag";
        readonly default: false;
        readonly noKey: true;
        readonly help: "Accept the failed comparisons. An error or a failed floor still fails the run.";
    };
    readonly 'id-column': {
        readonly topic: "columns";
        readonly type: "text";
        readonly changesGate: true;
        readonly help: "The column of ids, by its name or its number from 1. `none` pairs rows by position.";
    };
    readonly 'truth-column': {
        readonly topic: "columns";
        readonly type: "text";
        readonly changesGate: true;
        readonly brief: "the column of true answers";
        readonly help: "The column of true answers, by its name or number.";
    };
    readonly 'prediction-column': {
        readonly topic: "columns";
        readonly type: "text";
        readonly changesGate: true;
        readonly brief: "the column of predictions";
        readonly help: "The column of the model’s answers, by its name or number.";
    };
    readonly 'baseline-column': {
        readonly topic: "baseline";
        readonly type: "text";
        readonly help: "The column of the old model’s answers, in `baseline` or else in `predictions`.";
    };
    readonly 'count-column': {
        readonly topic: "columns";
        readonly type: "text";
        readonly changesGate: true;
        readonly help: "The column that says how many examples each row stands for, or `none`.";
    };
    readonly 'weight-column': {
        readonly topic: "columns";
        readonly type: "text";
        readonly changesGate: true;
        readonly help: "The column of row weights, like scikit-learn’s `sample_weight`.";
    };
    readonly 'group-column': {
        readonly topic: "columns";
        readonly type: "text";
        readonly changesGate: true;
        readonly help: "The column that ties related rows together, such as a patient. Tests for noise treat each group as one unit.";
    };
    readonly 'run-column': {
        readonly topic: "columns";
        readonly type: "text";
        readonly changesGate: true;
        readonly help: "The column that says which run a row is from.";
    };
    readonly 'model-column': {
        readonly topic: "columns";
        readonly type: "text";
        readonly whole: true;
        readonly help: "The column that says which model a row is from. Each is gated by itself.";
    };
    readonly 'missing-number': {
        readonly topic: "columns";
        readonly type: "text";
        readonly changesGate: true;
        readonly help: "What an empty, `null` or `NaN` number counts as: a value, or `skip`.";
    };
    readonly 'keep-rows': {
        readonly topic: "data";
        readonly type: "lines";
        readonly changesGate: true;
        readonly help: "Read only the rows that meet all these conditions, one a line, such as `split = test`.";
    };
    readonly extract: {
        readonly topic: "labels";
        readonly type: "text";
        readonly changesGate: true;
        readonly help: "A regular expression whose first group picks the label out of a longer answer, such as `Grade: (\\w+)`.";
    };
    readonly 'show-columns': {
        readonly topic: "reports";
        readonly type: "list";
        readonly help: "Columns to show beside the example rows in reports, comma-separated.";
    };
    readonly task: {
        readonly topic: "tasks";
        readonly type: "text";
        readonly choices: readonly ["single-label", "multi-label", "spans", "boxes", "numbers", "regression", "ranking", "masks"];
        readonly brief: "what the model predicts, if not one label a row";
        readonly help: "What the model predicts. The default is `single-label`.";
    };
    readonly 'label-columns': {
        readonly topic: "tasks";
        readonly type: "list";
        readonly changesGate: true;
        readonly help: "For `multi-label`: the columns of 0s and 1s, comma-separated. `tag_*` takes all with that prefix.";
    };
    readonly 'label-separator': {
        readonly topic: "tasks";
        readonly type: "text";
        readonly changesGate: true;
        readonly help: "For `multi-label`: the text between a cell’s labels, such as `|` or `space`.";
    };
    readonly 'unknown-flag': {
        readonly topic: "tasks";
        readonly type: "lines";
        readonly changesGate: true;
        readonly help: "For `multi-label`: the true flags that mean “not known”, one a line, such as `-1` or `\"\"`.";
    };
    readonly labels: {
        readonly topic: "labels";
        readonly type: "lines";
        readonly changesGate: true;
        readonly help: "The classes, in order, one a line. Averages are taken over these. Where files number the classes from 0, these name them.";
    };
    readonly 'labels-file': {
        readonly topic: "labels";
        readonly type: "path";
        readonly changesGate: true;
        readonly files: "read";
        readonly help: "A file that lists the `labels`, one a line. For boxes it may be YOLO’s `data.yaml`.";
    };
    readonly 'ignore-label': {
        readonly topic: "labels";
        readonly type: "lines";
        readonly changesGate: true;
        readonly help: "Leave out the rows, tokens, boxes or pixels with these true labels, one a line.";
    };
    readonly abstain: {
        readonly topic: "labels";
        readonly type: "lines";
        readonly changesGate: true;
        readonly help: "Predicted labels that mean “no answer”, one a line. They count as empty predictions.";
    };
    readonly 'label-map': {
        readonly topic: "labels";
        readonly type: "lines";
        readonly changesGate: true;
        readonly pairs: "\n";
        readonly files: "read";
        readonly help: "Rename labels, with lines such as `LABEL_0=negative` or a file of them. A new name is not renamed again. `C=1` turns a mark into a number.";
    };
    readonly positive: {
        readonly topic: "labels";
        readonly type: "text";
        readonly changesGate: true;
        readonly help: "The class of interest. It defaults to `1` among 0 and 1, and to `true` among false and true.";
    };
    readonly beta: {
        readonly topic: "rules";
        readonly type: "number";
        readonly changesGate: true;
        readonly default: 2;
        readonly help: "How many times as much recall counts as precision in the metric `fbeta`.";
    };
    readonly scores: {
        readonly topic: "scores";
        readonly type: "path";
        readonly changesGate: true;
        readonly files: "read";
        readonly help: "The model’s scores in a file of their own, such as an `.npy` matrix.";
    };
    readonly 'score-columns': {
        readonly topic: "scores";
        readonly type: "list";
        readonly changesGate: true;
        readonly help: "The columns of scores, comma-separated, each named after its class. `prob_*` takes all with that prefix.";
    };
    readonly 'score-of': {
        readonly topic: "scores";
        readonly type: "text";
        readonly changesGate: true;
        readonly help: "The class that a single score belongs to, or `prediction` for the confidence in the predicted label. It defaults to `positive`.";
    };
    readonly 'decision-threshold': {
        readonly topic: "scores";
        readonly type: "thresholds";
        readonly changesGate: true;
        readonly pairs: "\n";
        readonly help: "Predict the positive class from this score up. For `multi-label`, a line such as `urgent=0.3` sets one label’s. For boxes, it defaults to 0.25.";
    };
    readonly 'baseline-decision-threshold': {
        readonly topic: "scores";
        readonly type: "thresholds";
        readonly pairs: "\n";
        readonly help: "The same for the baseline, or `none` to use its predicted labels. It defaults to `decision-threshold`.";
    };
    readonly 'slice-by': {
        readonly topic: "slices";
        readonly type: "list";
        readonly help: "Report the metrics for each value of these columns, comma-separated.";
    };
    readonly 'find-slices': {
        readonly topic: "slices";
        readonly type: "list";
        readonly changesGate: true;
        readonly help: "Search these columns, comma-separated, for a slice that got worse. Their values can appear in reports. `*` takes every unused column of a separate `truth` file.";
    };
    readonly bands: {
        readonly topic: "slices";
        readonly type: "lines";
        readonly changesGate: true;
        readonly pairs: "\n";
        readonly help: "Cut a column of numbers into ranges for `slice-by` and `per`, with lines such as `age=25,45,65`.";
    };
    readonly 'min-support': {
        readonly topic: "rules";
        readonly type: "number";
        readonly changesGate: true;
        readonly default: 1;
        readonly help: "Rules with `[*]` or `per` leave out any class or slice with fewer rows than this.";
    };
    readonly costs: {
        readonly topic: "rules";
        readonly type: "text";
        readonly changesGate: true;
        readonly pairs: ",";
        readonly files: "read";
        readonly help: "What each kind of error costs: `fn=10,fp=1`, or a CSV file with the truth in rows.";
    };
    readonly iou: {
        readonly topic: "tasks";
        readonly type: "number";
        readonly changesGate: true;
        readonly help: "The intersection over union at which a span or box matches. It defaults to 1 for spans and 0.5 for boxes.";
    };
    readonly alpha: {
        readonly topic: "rules";
        readonly type: "number";
        readonly changesGate: true;
        readonly default: 0.05;
        readonly help: "The accepted chance of a false alarm. All the `+ noise` checks of a run share it, apart from the search for a slice, which has its own.";
    };
    readonly name: {
        readonly topic: "data";
        readonly type: "text";
        readonly help: "The model’s name, which gives it its own comment and baseline. Of several models, it picks one.";
    };
    readonly 'not-run': {
        readonly topic: "data";
        readonly type: "list";
        readonly whole: true;
        readonly help: "The models that were not run for this change, comma-separated. They keep their baselines.";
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
        readonly help: "Write the comment’s Markdown to this file.";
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
        readonly help: "Save this run as a baseline. A name that ends in `.gz` compresses it.";
    };
    readonly 'save-counts': {
        readonly topic: "reports";
        readonly type: "path";
        readonly files: "written";
        readonly help: "Save the confusion counts as CSV, so that shards can be gated together. A name that ends in `.gz` compresses it.";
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
        readonly help: "The token for the comment and the baseline. It defaults to the workflow’s.";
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
/** In a config file, or under `model-column`. */
export declare const MOST_MODELS = 100;
export declare const OUTPUTS: {
    readonly status: "`pass`, `fail`, `unchecked` or `error`.";
    readonly metrics: "The overall metrics, as JSON.";
    readonly 'json-file': "The path of the JSON result.";
    readonly 'markdown-file': "The path of the Markdown report.";
    readonly 'comment-url': "The address of the pull request comment, when there is one.";
};
type Specs = typeof OPTIONS;
export type OptionName = keyof Specs;
export type Caller = 'action' | 'command' | 'library';
/** Decision thresholds: one for all, and some for single labels. */
export interface DecisionThresholds {
    all?: number;
    byLabel: [label: string, cut: number][];
}
export declare function decisionThresholdsText({ all, byLabel }: DecisionThresholds): string;
type CamelCase<Name> = Name extends `${infer Head}-${infer Tail}` ? `${Head}${Capitalize<CamelCase<Tail>>}` : Name;
type AlwaysSet = {
    default: unknown;
} | {
    type: 'lines' | 'list';
};
/** The library's options: those that the action and the command share, in camel case. */
export type Options = {
    -readonly [Name in OptionName as Specs[Name] extends {
        only: string;
    } ? never : CamelCase<Name>]?: OptionTypes[Specs[Name]['type']]['given'];
};
/** Options once they are parsed, with their defaults. */
export type Settings = {
    [Name in OptionName as CamelCase<Name>]: OptionTypes[Specs[Name]['type']]['parsed'] | (Specs[Name] extends AlwaysSet ? never : undefined);
} & {
    /** With `model-column`: the value that marks this model's rows. */
    modelValue?: string;
    /** Default rules that the files' format adds to the task's. */
    defaultRules?: string[];
    /** The rows of a group are repeats of one test, so any can stand for another. */
    groupsAreRepeats?: boolean;
};
export declare function optionsFor(caller: Caller): [OptionName, OptionSpec][];
export declare function configKeys(inModel: boolean): [OptionName, OptionSpec][];
export declare function camelCase(name: string): string;
/** What an option is set to, as a list, which is empty if it is not set. */
export declare function valuesOf(settings: Settings, name: string): string[];
/** The `baseline` option, where it names a file or a matrix. */
export declare function namedBaseline({ baseline }: Settings): string | undefined;
export {};
