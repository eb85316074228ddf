import { type AnyResult, type ModelResult, modelsOf } from '../result/result.js';
import { unquoted } from '../text/text.js';
import { escapeMarkup } from './inert.js';
import { STATUS_WORDS, scopeOf } from './wording.js';

interface Case {
  title: string;
  /** What went otherwise than a pass. */
  element?: 'failure' | 'error' | 'skipped';
  message: string;
}

/** Common readers refuse a suite with no case, so there is always one. */
function casesOf(model: ModelResult): Case[] {
  const title = 'evaluation';
  if (model.status === 'error') return [{ title, element: 'error', message: model.error }];
  if (model.status === 'not-run') return [{ title, element: 'skipped', message: 'This change did not run the model.' }];
  if (model.checks.length === 0)
    return [{ title, element: 'skipped', message: 'No rule applies, so nothing was checked.' }];
  return model.checks.map((check) => {
    const element = check.status === 'fail' ? 'failure' : check.status === 'skip' ? 'skipped' : undefined;
    return {
      // The slice that a search finds differs from run to run, and a test case's name must not.
      title: scopeOf(check) && !check.form?.anywhere ? `${check.rule} (${unquoted(scopeOf(check))})` : check.rule,
      element,
      message: element ? check.reason : `${STATUS_WORDS[check.status]}: ${check.reason}`,
    };
  });
}

function totals(cases: Case[]): string {
  const count = (kind: Case['element']): number => cases.filter(({ element }) => element === kind).length;
  return `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}"`;
}

function caseText(suite: string, { title, element, message }: Case): string {
  const body = escapeMarkup(message);
  const detail = element ? `<${element} message="${body}">${body}</${element}>` : `<system-out>${body}</system-out>`;
  return `    <testcase classname="${suite}" name="${escapeMarkup(title)}">${detail}</testcase>`;
}

/** A suite for each model, and a test case for each check. */
export function renderJunit(anyResult: AnyResult, name?: string): string {
  const models = modelsOf(anyResult);
  const cases = models.map(casesOf);
  const suites = models.flatMap((model, index) => {
    const suite = escapeMarkup(['confusion-gate', model.name ?? name].filter(Boolean).join(': '));
    const lines = cases[index].map((each) => caseText(suite, each));
    return [`  <testsuite name="${suite}" ${totals(cases[index])}>`, ...lines, '  </testsuite>'];
  });
  // The schema that strict readers use has no `skipped` at the top.
  const top = `<testsuites ${totals(cases.flat()).replace(/ skipped.*/, '')}>`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', top, ...suites, '</testsuites>\n'].join('\n');
}
