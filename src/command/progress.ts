import type { Progress } from '../input/tables/read-table.js';
import { formatCount, shorten, visible } from '../text/text.js';

const CLEAR_LINE = '\r\u001b[K';

/** One line that rewrites itself. Only a terminal gets it, and only from files that are long enough to report. */
export function progressLine(stream: NodeJS.WriteStream): { show?: Progress; clear: () => void } {
  let shown = false;
  const show: Progress = (file, rows) => {
    shown = true;
    stream.write(`${CLEAR_LINE}Reading ${shorten(visible(file), 40)}: ${formatCount(rows)} rows`);
  };
  return { show: stream.isTTY ? show : undefined, clear: () => shown && stream.write(CLEAR_LINE) };
}
