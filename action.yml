# Written by `npm run generate` from src/options.ts.
name: confusion-gate
description: Gate pull requests on a classifier's metrics, with a confusion matrix in one comment.
branding:
  icon: grid
  color: blue
inputs:
  config:
    description: The config file. The action and the command default to `confusion-gate.yml`, when no data is named.
  predictions:
    description: "The predictions: a file, a glob or a folder of part files. It may hold the truth too."
  runs:
    description: "Instead of `predictions`: paths or globs, one a line. Each match is a whole run of one model, such as one seed’s."
  truth:
    description: The ground truth, where it is separate. It wins over truth held in other files.
  confusion-matrix:
    description: "Instead of rows: a CSV of counts (rows truth, columns prediction), or `tp=40,fn=10,fp=20,tn=130`."
  thresholds:
    description: Rules, one a line, such as `recall[*] >= 70%`.
  thresholds-file:
    description: A file of rules, one a line. They add to `thresholds`.
  baseline:
    description: "What to compare with: a saved baseline, a file in the same form as the candidate, or `none`. The action defaults to `auto`, which finds the base commit’s."
  baseline-runs:
    description: "Instead of `baseline`: the baseline’s runs, as for `runs`."
  require-baseline:
    description: "Make it an error to have no baseline. Default: `false`."
  accept-regression:
    description: "Report failed comparisons as accepted. Floors, ceilings and errors still count. Default: `false`."
  id-column:
    description: "The column of row ids: a name, a number from 1, or `none` to pair rows by position."
  truth-column:
    description: "The column of true labels: a name, or a number from 1."
  prediction-column:
    description: "The column of predicted labels: a name, or a number from 1."
  baseline-column:
    description: "The column of the baseline’s predictions: in `baseline` if that is a file, else beside the new ones."
  count-column:
    description: The column that says how many rows each row stands for, as from `GROUP BY`, or `none`.
  weight-column:
    description: The column of each row’s weight, as scikit-learn’s `sample_weight`.
  group-column:
    description: "The column whose rows with one value are not independent: a patient, a user, a document."
  run-column:
    description: The column that names the run, where one table holds several.
  show-columns:
    description: Columns to show beside example rows, comma-separated.
  multi-label:
    description: "A row has a set of labels, which may be empty. Default: `false`."
  label-columns:
    description: "With `multi-label`: a 0/1 column for each label, comma-separated. `tag_*` takes all with that prefix."
  label-separator:
    description: "With `multi-label`: what splits a text cell into labels, such as `|`, or `space`."
  labels:
    description: The classes, in order, one a line. Averages run over these.
  labels-file:
    description: A file of `labels`, one a line.
  ignore-label:
    description: True labels whose rows are not evaluated, such as `-100`, one a line.
  abstain:
    description: Predicted labels that mean “no answer”, one a line. They count as empty predictions.
  label-map:
    description: "`from=to` lines, or a file of them or of two columns. Renames labels once, in every input."
  positive:
    description: The positive class. Defaults to `1` or `true` when the classes are just 0/1 or false/true.
  beta:
    description: "How many times more recall counts than precision in `fbeta`. Default: `2`."
  scores:
    description: A file of scores, such as an `.npy` matrix with a column for each class.
  score-columns:
    description: The columns of scores, comma-separated, each named for its class. `prob_*` takes all with that prefix.
  score-of:
    description: "What a single score is the score of: a class, or `prediction` for the confidence in the predicted label. Defaults to `positive`."
  decision-threshold:
    description: Predict the positive class when its score is at least this. With `multi-label`, also `label=cut` lines.
  baseline-decision-threshold:
    description: The same for a baseline file’s scores, or `none` for its own predictions. Defaults to `decision-threshold`.
  slice-by:
    description: Columns to report by, comma-separated.
  min-support:
    description: "The fewest rows for which `*` and `per` check a class or a slice. Default: `1`."
  costs:
    description: "What errors cost: `fn=10,fp=1`, or a CSV of costs (rows truth, columns prediction)."
  alpha:
    description: "The false alarm rate that all `+ noise` checks of a run share. Default: `0.05`."
  name:
    description: Tells several models apart. Each name has its own title, comment and saved baseline. With a config file, it picks one model.
  not-run:
    description: The models of the config file that this change did not run, comma-separated. They keep their baselines.
  json-file:
    description: Write the result as JSON to this file.
  markdown-file:
    description: Write the comment to this file.
  html-file:
    description: Write the interactive report to this file. The action uploads it and links to it.
  junit-file:
    description: Write JUnit XML, with a test case for each check, to this file.
  save-baseline:
    description: Save this run as a baseline in this file, gzipped if its name ends in `.gz`.
  save-counts:
    description: Save the tally as a CSV with a `count` column, gzipped if its name ends in `.gz`. The tallies of shards add up.
  token:
    description: The token for the comment and the baseline lookup. Defaults to the workflow’s.
    default: ${{ github.token }}
  comment:
    description: "When to post the pull request comment. One of `always`, `on-failure`, `never`. Default: `always`."
  fail:
    description: "Set to `false` to only report failed rules. An error still fails the step. Default: `true`."
  retention-days:
    description: How many days a saved baseline is kept. Defaults to the repository’s setting.
  accept-pr-label:
    description: "The pull request label that sets `accept-regression`. Default: `accept-regression`."
outputs:
  status:
    description: "`pass`, `fail`, `unchecked` or `error`."
  metrics:
    description: The overall metrics, as JSON.
  json-file:
    description: The path of the JSON result.
  markdown-file:
    description: The path of the Markdown report.
  comment-url:
    description: The address of the pull request comment, when there is one.
runs:
  using: node24
  main: dist/action.js
