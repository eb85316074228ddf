import { isNumbered, type Reader } from '../../formats/reader.js';
import { formatCount, plural, quote } from '../../text/text.js';
import type { ColumnChoice } from './assignment.js';
import { ROLE_NAMES, ROLES, type Role } from './roles.js';

/** How a file was read, in words, for the report's footer. */
export function describeChoice({ roles }: ColumnChoice, reader: Reader): string {
  const chosen = ROLE_NAMES.flatMap((role) => {
    const { word } = ROLES[role] as Role;
    if (word === undefined || roles[role].length === 0) return [];
    const name = reader.columns[roles[role][0].column];
    const more = roles[role].length > 1 ? ` and ${formatCount(roles[role].length - 1)} more` : '';
    return `${word} ${isNumbered(reader) ? `column ${name}` : quote(name)}${more}`;
  });
  const title = reader.titleLines ? [`${plural(reader.titleLines, 'title line')} skipped`] : [];
  return [...chosen, ...title, ...(reader.header === 'none' ? ['no header'] : [])].join(', ');
}
