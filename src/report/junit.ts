import type { Check, Outcome } from '../result/result.js';
import { unquoted } from '../text/text.js';
import { escapeMarkup } from './inert.js';
import { STATUS_WORDS, scopeOf } from './wording.js';

function detailOf({ status, reason }: Check): string {
  const message = escapeMarkup(reason);
  if (status === 'fail') return `<failure message="${message}">${message}</failure>`;
  return status === 'skip'
    ? `<skipped message="${message}"/>`
    : `<system-out>${STATUS_WORDS[status]}: ${message}</system-out>`;
}

/** A test case for each check. An error is one case that erred. */
export function renderJunit(outcome: Outcome, name?: string): string {
  const model = outcome.status === 'error' ? name : outcome.name;
  const suite = escapeMarkup(model ? `confusion-gate: ${model}` : 'confusion-gate');
  const testCase = (title: string, detail: string): string =>
    `    <testcase classname="${suite}" name="${escapeMarkup(title)}">${detail}</testcase>`;
  const checks = outcome.status === 'error' ? [] : outcome.checks;
  const cases =
    outcome.status === 'error'
      ? [testCase('evaluation', `<error message="${escapeMarkup(outcome.error)}"/>`)]
      : checks.map((check) =>
          testCase(scopeOf(check) ? `${check.rule} (${unquoted(scopeOf(check))})` : check.rule, detailOf(check)),
        );
  const count = (status: Check['status']): number => checks.filter((check) => check.status === status).length;
  const totals = `tests="${cases.length}" failures="${count('fail')}" errors="${cases.length - checks.length}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite name="${suite}" ${totals} skipped="${count('skip')}">`,
    ...cases,
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}
