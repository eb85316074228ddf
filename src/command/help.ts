import { type OptionName, type OptionSpec, optionsFor, TOPICS } from '../options.js';
import { TASK_NAMES } from '../task-names.js';
import { InputError, quote, suggestion } from '../text/text.js';

const WIDTH = 80;
const FLAGS = optionsFor('command');
const topics = Object.keys(TOPICS).filter((topic) => FLAGS.some(([, spec]) => spec.topic === topic));

const PLACEHOLDERS: Record<string, string> = { flag: '', lines: ' TEXT', list: ' A,B', thresholds: ' NUMBER' };

function wrapped(text: string, indent = ''): string {
  return text.replace(new RegExp(`(.{1,${WIDTH - indent.length}})(?: |$)`, 'g'), `${indent}$1\n`);
}

function firstScreen(): string {
  const lines = topics.flatMap((topic) =>
    FLAGS.filter(([, spec]) => spec.topic === topic && spec.brief).map(
      ([name, { brief }], at) => `${(at === 0 ? topic : '').padEnd(9)}${`--${name}`.padEnd(20)}${brief}\n`,
    ),
  );
  return `Checks a model's predictions against your rules and against a baseline.

  confusion-gate init         find your files, and write confusion-gate.yml
  confusion-gate              run the gate that confusion-gate.yml describes
  confusion-gate --predictions new.csv --truth labels.csv --baseline old.csv

${lines.join('')}
${wrapped(`For more, run --help all, --help FLAG or --help TOPIC. The topics are ${['init', ...topics].join(', ')}.`)}Exit status: 0 passed or nothing to check, 1 a rule failed, 2 an error.
`;
}

const INIT = `Usage: confusion-gate init [FLAGS]

${wrapped('Finds the predictions and the truth below this folder, and evaluates them. It then writes confusion-gate.yml, with floors a little under today’s results, and a GitHub workflow. It overwrites nothing.')}
${wrapped('When it cannot tell which files or columns you mean, it lists those that it saw, with a command to run next. Any flag that you give goes into the config file:')}
  confusion-gate init --predictions out/test.csv --truth-column Survived
`;

function flagHelp([name, spec]: [OptionName, OptionSpec]): string {
  const repeats = spec.type === 'lines' ? ' Repeat the flag for each line.' : '';
  const usual = spec.default ? ` Default: ${spec.default}.` : '';
  const value = spec.choices
    ? ` ${spec.choices.join('|')}`
    : (PLACEHOLDERS[spec.type] ?? ` ${spec.type.toUpperCase()}`);
  return `  --${name}${value}\n${wrapped(spec.help + repeats + usual, '      ')}`;
}

function topicHelp(topic: string): string {
  const flags = FLAGS.filter(([, spec]) => spec.topic === topic);
  return `${TOPICS[topic as keyof typeof TOPICS]} (--help ${topic})\n${flags.map(flagHelp).join('')}`;
}

/** The first screen, or else the help for a topic, for a flag, or for `all`. */
export function helpText(subject?: string): string {
  if (subject === undefined) return firstScreen();
  if (subject === 'init') return INIT;
  if (subject === 'all') return `${[firstScreen(), ...topics.map(topicHelp)].join('\n')}\n  --help, --version\n`;
  if (topics.includes(subject)) return topicHelp(subject);
  if (TASK_NAMES.some((name) => name === subject))
    return wrapped(
      `Set --task ${subject}. The README leads to that task’s page, with its files, metrics and default rules.`,
    );
  const flag = FLAGS.find(([name]) => name === subject);
  if (flag) return flagHelp(flag);
  const nearest = suggestion(subject, ['all', 'init', ...topics, ...FLAGS.map(([name]) => name)]);
  throw new InputError(`There is no help on ${quote(subject)}.${nearest} \`--help\` alone lists the topics.`);
}
