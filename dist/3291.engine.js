export const id = 3291;
export const ids = [3291];
export const modules = {

/***/ 73291:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   helpText: () => (/* binding */ helpText)
/* harmony export */ });
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3614);
/* harmony import */ var _task_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78370);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74043);



const WIDTH = 80;
const FLAGS = (0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .optionsFor */ .A5)('command');
const topics = Object.keys(_options_js__WEBPACK_IMPORTED_MODULE_0__/* .TOPICS */ .pO).filter((topic) => FLAGS.some(([, spec]) => spec.topic === topic));
const PLACEHOLDERS = { flag: '', lines: ' TEXT', list: ' A,B', thresholds: ' NUMBER' };
function wrapped(text, indent = '') {
    return text.replace(new RegExp(`(.{1,${WIDTH - indent.length}})(?: |$)`, 'g'), `${indent}$1\n`);
}
function firstScreen() {
    const lines = topics.flatMap((topic) => FLAGS.filter(([, spec]) => spec.topic === topic && spec.brief).map(([name, { brief }], at) => `${(at === 0 ? topic : '').padEnd(9)}${`--${name}`.padEnd(20)}${brief}\n`));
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
function flagHelp([name, spec]) {
    const repeats = spec.type === 'lines' ? ' Repeat the flag for each line.' : '';
    const usual = spec.default ? ` Default: ${spec.default}.` : '';
    const value = spec.choices
        ? ` ${spec.choices.join('|')}`
        : (PLACEHOLDERS[spec.type] ?? ` ${spec.type.toUpperCase()}`);
    return `  --${name}${value}\n${wrapped(spec.help + repeats + usual, '      ')}`;
}
function topicHelp(topic) {
    const flags = FLAGS.filter(([, spec]) => spec.topic === topic);
    return `${_options_js__WEBPACK_IMPORTED_MODULE_0__/* .TOPICS */ .pO[topic]} (--help ${topic})\n${flags.map(flagHelp).join('')}`;
}
/** The first screen, or else the help for a topic, for a flag, or for `all`. */
function helpText(subject) {
    if (subject === undefined)
        return firstScreen();
    if (subject === 'init')
        return INIT;
    if (subject === 'all')
        return `${[firstScreen(), ...topics.map(topicHelp)].join('\n')}\n  --help, --version\n`;
    if (topics.includes(subject))
        return topicHelp(subject);
    if (_task_names_js__WEBPACK_IMPORTED_MODULE_2__/* .TASK_NAMES */ .T.some((name) => name === subject))
        return wrapped(`Set --task ${subject}. The README leads to that task’s page, with its files, metrics and default rules.`);
    const flag = FLAGS.find(([name]) => name === subject);
    if (flag)
        return flagHelp(flag);
    const nearest = (0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(subject, ['all', 'init', ...topics, ...FLAGS.map(([name]) => name)]);
    throw new _text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`There is no help on ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(subject)}.${nearest} \`--help\` alone lists the topics.`);
}


/***/ })

};
