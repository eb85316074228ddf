export type OptionType = 'text' | 'path' | 'number' | 'flag' | 'lines' | 'list' | 'cuts';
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
    /** A config file cannot hold it. */
    noKey?: boolean;
}
export declare const OPTIONS: {
    readonly config: {
        readonly type: "path";
        readonly files: "read";
        readonly whole: true;
        readonly noKey: true;
        readonly help: "The config file. The action and the command default to `confusion-gate.yml`, when no data is named.";
    };
    readonly predictions: {
        readonly type: "path";
        readonly files: "read";
        readonly help: "The predictions: a file, a glob or a folder of part files. It may hold the truth too.";
    };
    readonly runs: {
        readonly type: "lines";
        readonly files: "read";
        readonly help: "Instead of `predictions`: paths or globs, one a line. Each match is a whole run of one model, such as one seed’s.";
    };
    readonly truth: {
        readonly type: "path";
        readonly files: "read";
        readonly help: "The ground truth, where it is separate. It wins over truth held in other files.";
    };
    readonly 'confusion-matrix': {
        readonly type: "text";
        readonly pairs: ",";
        readonly files: "read";
        readonly help: "Instead of rows: a CSV of counts (rows truth, columns prediction), or `tp=40,fn=10,fp=20,tn=130`.";
    };
    readonly thresholds: {
        readonly type: "lines";
        readonly help: "Rules, one a line, such as `recall[*] >= 70%`.";
    };
    readonly 'thresholds-file': {
        readonly type: "path";
        readonly files: "read";
        readonly help: "A file of rules, one a line. They add to `thresholds`.";
    };
    readonly baseline: {
        readonly type: "path";
        readonly files: "read";
        readonly help: "What to compare with: a saved baseline, a file in the same form as the candidate, or `none`. The action defaults to `auto`, which finds the base commit’s.";
    };
    readonly 'baseline-runs': {
        readonly type: "lines";
        readonly files: "read";
        readonly help: "Instead of `baseline`: the baseline’s runs, as for `runs`.";
    };
    readonly 'require-baseline': {
        readonly type: "flag";
        readonly default: false;
        readonly help: "Make it an error to have no baseline.";
    };
    readonly 'accept-regression': {
        readonly type: "flag";
        readonly default: false;
        readonly noKey: true;
        readonly help: "Report failed comparisons as accepted. Floors, ceilings and errors still count.";
    };
    readonly 'id-column': {
        readonly type: "text";
        readonly help: "The column of row ids: a name, a number from 1, or `none` to pair rows by position.";
    };
    readonly 'truth-column': {
        readonly type: "text";
        readonly help: "The column of true labels: a name, or a number from 1.";
    };
    readonly 'prediction-column': {
        readonly type: "text";
        readonly help: "The column of predicted labels: a name, or a number from 1.";
    };
    readonly 'baseline-column': {
        readonly type: "text";
        readonly help: "The column of the baseline’s predictions: in `baseline` if that is a file, else beside the new ones.";
    };
    readonly 'count-column': {
        readonly type: "text";
        readonly help: "The column that says how many rows each row stands for, as from `GROUP BY`, or `none`.";
    };
    readonly 'weight-column': {
        readonly type: "text";
        readonly help: "The column of each row’s weight, as scikit-learn’s `sample_weight`.";
    };
    readonly 'group-column': {
        readonly type: "text";
        readonly help: "The column whose rows with one value are not independent: a patient, a user, a document.";
    };
    readonly 'run-column': {
        readonly type: "text";
        readonly help: "The column that names the run, where one table holds several.";
    };
    readonly 'show-columns': {
        readonly type: "list";
        readonly help: "Columns to show beside example rows, comma-separated.";
    };
    readonly 'multi-label': {
        readonly type: "flag";
        readonly default: false;
        readonly help: "A row has a set of labels, which may be empty.";
    };
    readonly 'label-columns': {
        readonly type: "list";
        readonly help: "With `multi-label`: a 0/1 column for each label, comma-separated. `tag_*` takes all with that prefix.";
    };
    readonly 'label-separator': {
        readonly type: "text";
        readonly help: "With `multi-label`: what splits a text cell into labels, such as `|`, or `space`.";
    };
    readonly labels: {
        readonly type: "lines";
        readonly help: "The classes, in order, one a line. Averages run over these.";
    };
    readonly 'labels-file': {
        readonly type: "path";
        readonly files: "read";
        readonly help: "A file of `labels`, one a line.";
    };
    readonly 'ignore-label': {
        readonly type: "lines";
        readonly help: "True labels whose rows are not evaluated, such as `-100`, one a line.";
    };
    readonly abstain: {
        readonly type: "lines";
        readonly help: "Predicted labels that mean “no answer”, one a line. They count as empty predictions.";
    };
    readonly 'label-map': {
        readonly type: "lines";
        readonly pairs: "\n";
        readonly files: "read";
        readonly help: "`from=to` lines, or a file of them or of two columns. Renames labels once, in every input.";
    };
    readonly positive: {
        readonly type: "text";
        readonly help: "The positive class. Defaults to `1` or `true` when the classes are just 0/1 or false/true.";
    };
    readonly beta: {
        readonly type: "number";
        readonly default: 2;
        readonly help: "How many times more recall counts than precision in `fbeta`.";
    };
    readonly scores: {
        readonly type: "path";
        readonly files: "read";
        readonly help: "A file of scores, such as an `.npy` matrix with a column for each class.";
    };
    readonly 'score-columns': {
        readonly type: "list";
        readonly help: "The columns of scores, comma-separated, each named for its class. `prob_*` takes all with that prefix.";
    };
    readonly 'score-of': {
        readonly type: "text";
        readonly help: "What a single score is the score of: a class, or `prediction` for the confidence in the predicted label. Defaults to `positive`.";
    };
    readonly 'decision-threshold': {
        readonly type: "cuts";
        readonly pairs: "\n";
        readonly help: "Predict the positive class when its score is at least this. With `multi-label`, also `label=cut` lines.";
    };
    readonly 'baseline-decision-threshold': {
        readonly type: "cuts";
        readonly pairs: "\n";
        readonly help: "The same for a baseline file’s scores, or `none` for its own predictions. Defaults to `decision-threshold`.";
    };
    readonly 'slice-by': {
        readonly type: "list";
        readonly help: "Columns to report by, comma-separated.";
    };
    readonly 'min-support': {
        readonly type: "number";
        readonly default: 1;
        readonly help: "The fewest rows for which `*` and `per` check a class or a slice.";
    };
    readonly costs: {
        readonly type: "text";
        readonly pairs: ",";
        readonly files: "read";
        readonly help: "What errors cost: `fn=10,fp=1`, or a CSV of costs (rows truth, columns prediction).";
    };
    readonly alpha: {
        readonly type: "number";
        readonly default: 0.05;
        readonly help: "The false alarm rate that all `+ noise` checks of a run share.";
    };
    readonly name: {
        readonly type: "text";
        readonly help: "Tells several models apart. Each name has its own title, comment and saved baseline. With a config file, it picks one model.";
    };
    readonly 'not-run': {
        readonly type: "list";
        readonly whole: true;
        readonly help: "The models of the config file that this change did not run, comma-separated. They keep their baselines.";
    };
    readonly 'json-file': {
        readonly type: "path";
        readonly files: "written";
        readonly help: "Write the result as JSON to this file.";
    };
    readonly 'markdown-file': {
        readonly type: "path";
        readonly files: "written";
        readonly help: "Write the comment to this file.";
    };
    readonly 'html-file': {
        readonly type: "path";
        readonly files: "written";
        readonly help: "Write the interactive report to this file. The action uploads it and links to it.";
    };
    readonly 'junit-file': {
        readonly type: "path";
        readonly files: "written";
        readonly help: "Write JUnit XML, with a test case for each check, to this file.";
    };
    readonly 'save-baseline': {
        readonly type: "path";
        readonly files: "written";
        readonly help: "Save this run as a baseline in this file, gzipped if its name ends in `.gz`.";
    };
    readonly 'save-counts': {
        readonly type: "path";
        readonly files: "written";
        readonly help: "Save the tally as a CSV with a `count` column, gzipped if its name ends in `.gz`. The tallies of shards add up.";
    };
    readonly base: {
        readonly type: "text";
        readonly only: "command";
        readonly help: "A git ref. The baseline is the predictions as committed at the merge base with it.";
    };
    readonly format: {
        readonly type: "text";
        readonly only: "command";
        readonly whole: true;
        readonly default: "text";
        readonly choices: readonly ["text", "markdown", "json"];
        readonly help: "What standard output gets.";
    };
    readonly token: {
        readonly type: "text";
        readonly only: "action";
        readonly whole: true;
        readonly noKey: true;
        readonly help: "The token for the comment and the baseline lookup. Defaults to the workflow’s.";
    };
    readonly comment: {
        readonly type: "text";
        readonly only: "action";
        readonly whole: true;
        readonly default: "always";
        readonly choices: readonly ["always", "on-failure", "never"];
        readonly help: "When to post the pull request comment.";
    };
    readonly fail: {
        readonly type: "flag";
        readonly only: "action";
        readonly whole: true;
        readonly default: true;
        readonly help: "Set to `false` to only report failed rules. An error still fails the step.";
    };
    readonly 'retention-days': {
        readonly type: "number";
        readonly only: "action";
        readonly help: "How many days a saved baseline is kept. Defaults to the repository’s setting.";
    };
    readonly 'accept-pr-label': {
        readonly type: "text";
        readonly only: "action";
        readonly default: "accept-regression";
        readonly help: "The pull request label that sets `accept-regression`.";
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
export interface Cuts {
    all?: number;
    byLabel: [label: string, cut: number][];
}
export declare function cutsText({ all, byLabel }: Cuts): string;
type CamelCase<Name> = Name extends `${infer Head}-${infer Tail}` ? `${Head}${Capitalize<CamelCase<Tail>>}` : Name;
type Given = {
    text: string | number;
    path: string;
    number: number;
    flag: boolean;
    lines: Items;
    list: Items;
    cuts: number | Items;
};
type Items = string | readonly (string | number)[];
type Parsed = {
    text: string;
    path: string;
    number: number;
    flag: boolean;
    lines: string[];
    list: string[];
    cuts: Cuts | 'none';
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
