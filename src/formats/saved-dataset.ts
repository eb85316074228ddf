import { readFileSync } from 'node:fs';
import path from 'node:path';
import { quoteList } from '../text/text.js';
import { fileError, type InputFile, readFrom } from './files.js';

/** The names of a saved dataset's shards, from its `state.json`. */
function shardsIn(state: InputFile): string[] {
  const nameOf = ({ filename }: { filename: string }): string => filename;
  return readFrom(state, () => JSON.parse(readFileSync(state.path, 'utf8'))._data_files.map(nameOf));
}

/** Hugging Face datasets' `save_to_disk` writes notes beside the shards, and `map` adds caches. Other folders stay whole. */
export function datasetShards(files: InputFile[]): InputFile[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const beside = (file: InputFile, name: string): InputFile | undefined =>
    byPath.get(path.join(path.dirname(file.path), name));
  const states = files.filter((file) => path.basename(file.path) === 'state.json' && beside(file, 'dataset_info.json'));
  if (states.length === 0) return files;
  const splits = files.find((file) => path.basename(file.path) === 'dataset_dict.json');
  if (splits && states.length > 1) {
    const folders = quoteList(states.map(({ shown }) => path.posix.dirname(shown)));
    throw fileError(splits, `this dataset has the splits ${folders}. Give the folder of one.`);
  }
  const shards = states.flatMap((state) =>
    shardsIn(state).map((name) => {
      const shard = beside(state, name);
      if (!shard) throw fileError(state, `this lists ${quoteList([name])}, which is missing. Save the dataset again.`);
      return shard;
    }),
  );
  const folders = new Set(states.map((state) => path.dirname(state.path)));
  return files.filter((file) => shards.includes(file) || (file !== splits && !folders.has(path.dirname(file.path))));
}
