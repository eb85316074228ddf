import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import type { SavedGate } from '../data/provenance.js';
import type { Rule } from '../gate/rules/rule.js';
import { decisionThresholdsFor } from '../input/models/run-predictions.js';
import type { RawModel } from '../input/rows/raw-model.js';
import { decisionThresholdsText, type OptionSpec, optionsFor, type Settings, valuesOf } from '../options.js';

const LONGEST_VALUE = 200;

const checksum = (contents: string | Buffer): string => createHash('sha256').update(contents).digest('hex').slice(0, 8);

/** A file's path may differ from run to run, so a file of settings goes by its contents, and one of data is only there. */
function valueText(lines: string[], { files, type }: OptionSpec, name: string): string {
  if (name === 'scores') return 'a file';
  const isFile = (line: string): boolean =>
    files !== undefined && !line.includes('=') && statSync(line, { throwIfNoEntry: false })?.isFile() === true;
  const texts = lines.map((line) =>
    isFile(line) ? `file ${checksum(readFileSync(line, 'utf8').replaceAll('\r', ''))}` : line,
  );
  const text = (type === 'list' ? texts.toSorted() : texts).join(', ');
  return text.length > LONGEST_VALUE ? `${text.slice(0, 40)}… ${checksum(text)}` : text;
}

/** All that decides what a run measures and checks. */
export function savedGateOf(settings: Settings, rules: Rule[]): SavedGate {
  const decisionThresholds = decisionThresholdsFor(settings, false);
  const options = optionsFor('library').flatMap(([name, spec]) => {
    const lines = valuesOf(settings, name);
    const isSaved = spec.changesGate && spec.type !== 'thresholds' && lines.length > 0;
    return isSaved ? [[name, valueText(lines, spec, name)]] : [];
  });
  return {
    rules: rules.filter(({ isDefault }) => !isDefault).map(({ text }) => text),
    alpha: settings.alpha,
    minSupport: settings.minSupport,
    decisionThreshold: decisionThresholds ? decisionThresholdsText(decisionThresholds) : null,
    options: Object.fromEntries(options),
  };
}

/** What the baseline was held to, as far as that is known. */
export function gateOf(settings: Settings, today: SavedGate, baseline?: RawModel, ancestor?: RawModel): SavedGate {
  const decisionThresholds = baseline && settings.baselineDecisionThreshold && decisionThresholdsFor(settings, true);
  const known = baseline?.savedGate ?? { ...today, decisionThreshold: ancestor?.savedGate?.decisionThreshold };
  return decisionThresholds ? { ...known, decisionThreshold: decisionThresholdsText(decisionThresholds) } : known;
}
