import { plural, quote, whole } from '../../text/text.js';
import { isNumbered, type Reader } from '../formats/reader.js';
import type { Choice } from './columns.js';

/** Which column has which role, by name. */
function rolesOf(choice: Choice, { columns }: Reader): [role: string, columns: string[]][] {
  const { id, truth, prediction, previous, count, scores, slices } = choice;
  const roles = {
    id,
    truth,
    prediction,
    baseline: previous,
    count,
    scores,
    slices: slices.map(([, column]) => column),
  };
  return Object.entries(roles)
    .map(([role, chosen]): [string, string[]] => [role, [chosen ?? []].flat().map((column) => columns[column])])
    .filter(([, names]) => names.length > 0);
}

/** How a file was read, in words, for the report's footer. */
export function describeChoice(choice: Choice, reader: Reader): string {
  if (reader.saved) return 'a saved baseline';
  const numbered = isNumbered(reader);
  const roles = rolesOf(choice, reader).map(([role, names]) => {
    const first = numbered ? `column ${names[0]}` : quote(names[0]);
    return `${role} ${first}${names.length > 1 ? ` and ${whole(names.length - 1)} more` : ''}`;
  });
  const title = reader.titleLines ? [`${plural(reader.titleLines, 'title line')} skipped`] : [];
  return [...roles, ...title, ...(reader.header === 'none' ? ['no header'] : [])].join(', ');
}
