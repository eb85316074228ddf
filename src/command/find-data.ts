import { glob } from 'tinyglobby';
import type { Keys } from '../evaluation/config.js';
import { mainFiles } from '../git/committed.js';
import { isPrediction } from '../input/columns/column-names.js';
import { ROLES } from '../input/columns/roles.js';
import { findFiles } from '../input/find-files.js';
import { openTable } from '../input/tables/open-table.js';
import type { Settings } from '../options.js';
import { InputError } from '../text/errors.js';
import { listed, quote, quoteLong } from '../text/text.js';

const MOST_FILES = 200;
const DATA_FILES = '**/*.{csv,tsv,jsonl,ndjson,json,parquet,npz,xlsx,csv.gz,tsv.gz,jsonl.gz}';
const NOT_DATA = ['**/{node_modules,venv,env,site-packages}/**', '**/{package,package-lock,tsconfig}.json'];

interface Held {
  path: string;
  truth: boolean;
  predictions: boolean;
}

/** What a file seems to hold, by its columns and its name. One that cannot be opened holds nothing. */
async function inspect(path: string): Promise<Held> {
  const reader = await openTable({ path, shown: path }, { columns: [], labels: [] }).catch(() => null);
  const columns = reader?.header === 'certain' || reader?.header === 'likely' ? reader.columns : [];
  const hasLabels = columns.some((name) => ROLES.truth.names(name));
  if (columns.some(isPrediction)) return { path, truth: hasLabels, predictions: true };
  const isOutput = /pred|submission/i.test(path);
  return { path, truth: hasLabels && !isOutput, predictions: hasLabels && isOutput };
}

function only(files: Held[], option: 'predictions' | 'truth'): string {
  if (files.length === 1) return files[0].path;
  const column = option === 'truth' ? '`label` or `truth`' : '`prediction` or `y_pred`';
  if (files.length === 0)
    throw new InputError(
      `No file here has a column such as ${column}. Name the ${option} with ${quote(`--${option}`)}.`,
    );
  const paths = listed(
    files.slice(0, 20).map(({ path }) => quoteLong(path)),
    files.length,
  );
  throw new InputError(`${paths} could each be the ${option}. Name one with ${quote(`--${option}`)}.`);
}

/** The predictions and the truth below the working directory, as far as the flags do not name them. */
export async function findData(settings: Settings): Promise<Keys> {
  const named = mainFiles(settings);
  if (named && (named.option !== 'predictions' || settings.truth !== undefined || settings.truthColumn !== undefined))
    return {};
  const paths = (await glob(DATA_FILES, { ignore: NOT_DATA, deep: 5 })).sort();
  const all = async (): Promise<Held[]> => {
    if (paths.length > MOST_FILES)
      throw new InputError(
        `There are over ${MOST_FILES} data files here. Name yours with \`--predictions\` and \`--truth\`.`,
      );
    return Promise.all(paths.map(inspect));
  };
  const predictions =
    named?.written ??
    only(
      (await all()).filter((file) => file.predictions),
      'predictions',
    );
  const [first] = await findFiles('predictions', predictions);
  if (settings.truth !== undefined || settings.truthColumn !== undefined || (await inspect(first.path)).truth)
    return { predictions: [predictions] };
  return {
    predictions: [predictions],
    truth: [
      only(
        (await all()).filter((file) => file.truth && !file.predictions),
        'truth',
      ),
    ],
  };
}
