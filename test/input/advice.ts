import { parse } from 'yaml';
import { evaluateFiles } from '../support/cases.js';

/** The error of a run, or its notices with one code. */
export async function messageOf(files, options, code?) {
  return evaluateFiles(files, options).then(
    ({ notices }) => notices.find((notice) => notice.code === code)?.message,
    (error) => error.message,
  );
}

/** The setting that a message gives for an option, read as a workflow file would be. */
export const advised = (message, option) => parse(message.match(new RegExp(`\`(${option}: [^\`]*)\``))[1]);
