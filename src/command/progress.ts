import type { ReadOptions } from '../input/tables/threads.js';
import { formatCount, shorten, visible } from '../text/text.js';

const CLEAR_LINE = '\r\u001b[K';
/** Work that ends sooner than this needs no word, and a line that changes faster cannot be read. */
const MILLISECONDS = { first: 1000, between: 200 };

/** One line that rewrites itself. Only a terminal gets it, and only from work that is long enough to report. */
export function progressLine(
  stream: NodeJS.WriteStream,
): Pick<ReadOptions, 'progress' | 'onTesting'> & { clear: () => void } {
  let [shown, next] = [false, MILLISECONDS.first];
  const show = (text: string): void => {
    shown = true;
    stream.write(CLEAR_LINE + text);
  };
  const clear = (): void => void (shown && stream.write(CLEAR_LINE));
  if (!stream.isTTY) return { clear };
  return {
    clear,
    progress: (file, rows) => show(`Reading ${shorten(visible(file), 40)}: ${formatCount(rows)} rows`),
    onTesting: (done, all) => {
      if (performance.now() < next) return;
      next = performance.now() + MILLISECONDS.between;
      show(`Testing for noise: ${formatCount(done)} of ${formatCount(all)} checks`);
    },
  };
}
