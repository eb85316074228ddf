import { By, Key } from 'selenium-webdriver';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { lines, times } from '../support/cases.js';
import { example, file, pairs, read } from '../support/files.js';
import { awkwardLabels, seeded } from '../support/random.js';
import { BROWSER_NAMES, startBrowser } from './browsers.js';
import { binary, reportsOf, SCENES, SCORED } from './scenes.js';

const HOSTILE = [
  '</script><script>alert(1)</script>',
  '<img src=x onerror=alert(2)>',
  '<!--<script>',
  ...awkwardLabels(seeded(2), 22),
];
const NUMBERS = ['-10', '-2', '0.25', '0.5', '3'];
const counted = (rows) => ['--predictions', file(lines('truth,prediction,count', rows)), '--count-column', 'count'];
const FLAGS = {
  ...SCENES,
  hostile: () => [
    '--predictions',
    file(pairs(HOSTILE, HOSTILE.toReversed())),
    '--thresholds',
    'recall[*] >= 1',
    '--name',
    HOSTILE[0],
  ],
  error: () => ['--predictions', 'none.csv'],
  tied: () => [
    '--predictions',
    binary(400, 1, () => 0.3),
    '--baseline',
    binary(300, 1, (score) => score.toFixed(1)),
    ...SCORED,
  ],
  numbers: () => counted(NUMBERS.map((label, place) => `${label},${label},99997\n${label},3,${place + 1}`)),
  latency: () => [
    ...['--task', 'numbers', '--thresholds', 'mean[ms] <= 1000'],
    ...['--predictions', file('id,ms\na,200\nb,400\nc,950\n'), '--baseline', file('id,ms\na,300\nb,100\nc,900\n')],
  ],
  folds: () => {
    const scored = (last) =>
      file(
        `id,truth,score,fold\n1,spam,0.9,a\n2,ham,0.2,a\n3,spam,0.8,b\n4,ham,0.4,b\n5,ham,0.1,b\n6,spam,${last},b\n`,
      );
    const rule = ['--thresholds', 'recall at fpr=10% >= 0.9 per fold', '--min-support', '1'];
    return ['--predictions', scored(0.3), '--baseline', scored(0.7), ...SCORED, ...rule];
  },
  dense: () => counted(times(180 * 180, (cell) => `c${cell % 180},c${Math.floor(cell / 180)},1`)),
};
const made = new Map();
const scene = (name) =>
  (made.has(name)
    ? made
    : made.set(
        name,
        Promise.resolve(FLAGS[name]()).then(async (flags) => ({ flags, ...(await reportsOf(flags)) })),
      )
  ).get(name);

describe.for(BROWSER_NAMES)('in %s', (name) => {
  let [driver, stop] = [];
  beforeAll(async () => {
    ({ driver, stop } = await startBrowser(name));
  });
  afterAll(() => stop?.());
  afterEach(async () => expect(await driver.executeScript(() => window.faults ?? [])).toEqual([]));

  async function open(which, { width = 1200, hash = '' } = {}) {
    const { url, flags } = await scene(which);
    await driver.get('about:blank');
    // With no window manager, a window has the focus only while it lies under the pointer, in the screen's middle.
    await driver
      .manage()
      .window()
      .setRect({ x: 700 - width / 2, y: 0, width, height: 900 });
    await driver.get(url + hash);
    await driver.executeScript(() => {
      window.faults = [];
      window.addEventListener('error', ({ message }) => window.faults.push(message));
    });
    return flags;
  }
  const find = async (selector) => {
    const found = await driver.findElement(selector.startsWith('//') ? By.xpath(selector) : By.css(selector));
    await driver.executeScript((node) => node.scrollIntoView({ block: 'center', inline: 'center' }), found);
    return found;
  };
  const click = async (selector) => (await find(selector)).click();
  const press = async (selector, ...keys) => (await find(selector)).sendKeys(...keys);
  const texts = (selector) =>
    driver.executeScript(
      (wanted) =>
        // biome-ignore lint/performance/useDomNodeTextContent: the tests are about what is shown
        [...document.querySelectorAll(wanted)].map((node) => (node.innerText ?? node.textContent).trim()),
      selector,
    );
  const text = async (selector) => (await texts(selector)).join('\n');
  const boxes = (selector) =>
    driver.executeScript(
      (wanted) =>
        [...document.querySelectorAll(wanted)]
          .map((node) => node.getBoundingClientRect())
          .map(({ x, y, width, height, right, bottom }) => ({ x, y, width, height, right, bottom })),
      selector,
    );
  const cell = (truth, prediction) => `[aria-label^="${truth} predicted as ${prediction}:"].cell`;
  const choose = (value) => click(`input[value="${value}"]`);
  const sortBy = (section, title) => click(`//section[@id="${section}"]//th/button[.="${title}"]`);

  test('the modes, a cell, a class and the keyboard', async () => {
    await open(10);
    expect(await text('h1')).toMatch(/failed/i);
    // Of the example's 87 eights, 14 are now predicted as one, of 107 such predictions. The baseline had 4.
    for (const [mode, shown] of [
      ['Share of row', '16.1%'],
      ['Share of column', '13.1%'],
      ['Change from baseline', '+10'],
      ['Counts', '14'],
    ]) {
      await choose(mode);
      expect(await text(cell(8, 1))).toBe(shown);
    }
    await click(cell(8, 1));
    expect(await text('#cell')).toMatch(/14 rows \(\+10 from the baseline\). 4 did not break.*10 rows broke/s);
    expect(await texts('.cell[aria-current]')).toEqual(['14']);
    const ids = await texts('#cell tbody td:first-child');
    expect(ids).toHaveLength(10);
    for (const id of ids)
      expect({
        isEight: read(example('labels')).includes(`${id},8,`),
        isOne: read(example('regressed')).includes(`${id},1,`),
        wasEight: read(example('baseline')).includes(`${id},8,`),
      }).toEqual({ isEight: true, isOne: true, wasEight: true });
    await press(cell(8, 1), Key.ARROW_RIGHT);
    await driver.switchTo().activeElement().sendKeys(Key.ENTER);
    expect(await text('#cell')).toContain('8 predicted as 2: 4 rows');
    expect(await text('#two-by-two')).toContain('TP 56');
    await press('.heat tbody tr:nth-child(2) th button', Key.ENTER);
    expect(await text('#two-by-two')).toMatch(/TP 91.*FP 16/s);
    await click('#one-class > details > summary');
    expect(await text('#class-formulas')).toContain('91 / (91 + 16)');
    await click('//summary[.="All metrics"]');
    expect(await text('main > details:last-of-type')).toContain('851 / 899');
    await choose('Change from baseline');
    expect(await texts('.heat tbody tr:nth-child(9) .margin')).toEqual(['0', '−0.287']);
    expect((await texts('.heat tfoot tr:first-child td'))[1]).toBe('+11');
  });

  test('the view survives Back, and can be shared', async () => {
    await open(10);
    await choose('Share of row');
    await choose('FP');
    await sortBy('classes', 'Recall');
    await press('input[type=range]', Key.ARROW_RIGHT);
    const view = async () => ({
      figures: await texts(`${cell(8, 1)}, output, #at-threshold, #classes tbody tr:nth-child(2)`),
      controls: await driver.executeScript(() =>
        [...document.querySelectorAll('input:checked, input[type=range]')].map(({ value }) => value),
      ),
    });
    const [before, address] = [await view(), await driver.getCurrentUrl()];
    await driver.get((await scene('error')).url);
    await driver.navigate().back();
    expect(await view()).toEqual(before);
    await open(10, { hash: new URL(address).hash });
    expect(await view()).toEqual(before);
  });

  test('tables sort, filter, mark failures and keep their header in sight', async () => {
    await open(10);
    expect(await text('#classes tr.failed')).toMatch(/^8\s+87\s.*0\.644\s+0\.539 to 0\.736\s+−0\.287/s);
    expect(await text('#slices')).toMatch(/heavy\s+440/);
    await open('numbers');
    await sortBy('classes', 'Class');
    expect(await texts('#classes tbody td:first-child')).toEqual(NUMBERS);
    await sortBy('classes', 'Class');
    expect(await texts('#classes tbody td:first-child')).toEqual(NUMBERS.toReversed());
    await choose('Share of row');
    expect({ wrong: await text(cell(-10, 3)), right: await text(cell(-10, -10)) }).toEqual({
      wrong: '0.001%',
      right: '99.999%',
    });
    await open(77);
    await click('#classes .more');
    expect(await texts('#classes tbody tr:nth-child(16):focus')).toHaveLength(1);
    await driver.executeScript(() => document.querySelector('#classes .tall').scrollTo(0, 500));
    const [[frame], [head]] = [await boxes('#classes .tall'), await boxes('#classes th')];
    expect(Math.abs(head.y - frame.y)).toBeLessThan(2);
    await press('#classes input', 'ISSUE_76');
    expect(await texts('#classes tbody td:first-child')).toEqual(['card_payment_issue_76']);
    await open(1000);
    await press('#classes input', '8');
    expect((await texts('#classes tbody td:first-child'))[0]).toBe('8');
  });

  test('a narrow window keeps the margins, and long names stay apart', async () => {
    await open(19, { width: 520 });
    const [[frame], [recall]] = [await boxes('#matrix .scroll'), await boxes('.heat tbody td:last-child')];
    expect(recall.right).toBeLessThanOrEqual(frame.right + 1);
    expect(new Set(await texts('.heat tbody th')).size).toBe(19);
    await click('.cell');
    for (const key of [
      ...times(12, () => Key.ARROW_RIGHT),
      ...times(9, () => Key.ARROW_LEFT),
      ...times(8, () => Key.ARROW_DOWN),
    ]) {
      await driver.actions().sendKeys(key).perform();
      const [[name], [focused], [margin], [details]] = await Promise.all(
        ['.heat tbody th', '.cell:focus', '.heat tbody td:last-child', '#cell'].map(boxes),
      );
      expect(name.x).toBeGreaterThanOrEqual(frame.x - 1);
      expect(focused.x).toBeGreaterThanOrEqual(name.right - 1);
      expect(focused.right).toBeLessThanOrEqual(margin.x + 1);
      expect(focused.bottom).toBeLessThanOrEqual(details.y + 1);
    }
  });

  test('every stop of the slider has a threshold that gives its figures', async () => {
    const [, predictions] = await open(2);
    const rows = read(predictions)
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(','));
    const stops = await driver.executeScript(() => {
      const slider = document.querySelector('input[type=range]');
      return Array.from({ length: Number(slider.max) + 1 }, (_, stop) => {
        slider.value = stop;
        slider.dispatchEvent(new Event('input'));
        return ['output', '#at-threshold'].map((selector) => document.querySelector(selector).textContent);
      });
    });
    expect(stops.length).toBeGreaterThan(150);
    for (const [threshold, counts] of stops) {
      const above = (label) =>
        rows
          .filter(([, truth, score]) => truth === label && Number(score) >= Number(threshold))
          .length.toLocaleString('en');
      expect(counts).toMatch(new RegExp(`TP ${above('spam')} .*FP ${above('ham')} `));
    }
    await click('#marks button');
    expect(await text('#marks button')).toBe(await text('output'));
    expect(await text('#setting')).toContain(`decision-threshold: ${await text('output')}`);
    const [slider, figures] = await boxes('input[type=range], #figures');
    expect(figures.bottom - slider.y).toBeLessThan(100);
  });

  test('the curves give both areas, on the same rows, and tied scores draw whole lines', async () => {
    await open(2);
    expect(await text('#curves .charts')).toMatch(
      /ROC AUC 0\.8\d+, and 0\.9\d+ for the baseline.*Average precision 0\.\d+, and.*On the diagonal.*bins have \d+/s,
    );
    await open('tied');
    expect(await text('#curves')).toMatch(/ROC AUC 0\.500.*Average precision 0\.250.*The test set changed/s);
    const drawn = await boxes('#curves figure:nth-child(-n+2) [aria-label=line] path');
    expect(drawn.map(({ width }) => width > 250)).toEqual([true, true, true, true, true]);
  });

  test('an operating point leads the slider to its check’s value', async () => {
    await open('weights');
    expect(await boxes('#curves [aria-label$="operating point"]')).toHaveLength(4);
    await click('#marks button');
    const [, value, , baseline] = await texts('#marks tbody td');
    expect(await text('#figures')).toContain(`Recall ${value}`);
    expect(await text('#checks tr.failed')).toContain(`${Number(baseline).toFixed(3)}\t${Number(value).toFixed(3)}`);
  });

  test('the what-if charts have their values in a table', async () => {
    await open(2);
    for (const outcome of ['TP', 'FN', 'FP', 'TN']) {
      await choose(outcome);
      const [, count] = new RegExp(`${outcome} ([\\d,]+)`).exec(await text('#two-by-two'));
      expect(await text('#what-if p')).toContain(`today: ${count}.`);
    }
    await press('#what-if summary', Key.ENTER);
    // Recall, precision and F1 do not depend on TN.
    const rows = await texts('#what-if tbody tr');
    expect(rows.map((row) => new Set(row.match(/\d\.\d+/g)).size === 1)).toEqual([
      true,
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  test('every click on the map picks its dot, and the table accounts for all errors', async () => {
    await open(1000);
    expect((await texts('.heat tbody th')).slice(0, 2)).toEqual(['617', '42']);
    await choose('Change from baseline');
    for (const _ of times(3, Number)) {
      await click(cell(617, 617));
      // The strongest dot is drawn last. This is its rim.
      await driver
        .actions()
        .move({ origin: await find('#overview circle:last-child'), x: 4, y: 0 })
        .click()
        .perform();
      expect(await text('#cell')).toContain('617 predicted as 42: 40 rows');
      const [details] = await boxes('#cell');
      expect(details.y).toBeGreaterThanOrEqual(0);
      expect(details.bottom).toBeLessThanOrEqual(1 + (await driver.executeScript(() => innerHeight)));
    }
    await open(1000, { hash: '#around=5' });
    const [label, ...numbers] = await texts('.heat tbody tr:first-child > *');
    expect({ label, rows: numbers.slice(0, -2).reduce((sum, count) => sum + Number(count), 0) }).toEqual({
      label: '5',
      rows: 50,
    });
    expect(await texts('.heat thead th')).toContain('other');
  });

  test('a cell that the page leaves out is no zero', async () => {
    await open('dense', { hash: '#around=179' });
    expect(new Set(await texts('.cell:not([aria-label*=other])'))).toEqual(new Set(['1', '?']));
  });

  test('history, label sets, shown text and several models', async () => {
    await open('history');
    expect(await boxes('#history [aria-label=line] path')).toHaveLength(3);
    expect(await boxes('#history [aria-label$="the best"]')).toHaveLength(3);
    await open('label-sets');
    expect(await text('#matrix tr.failed')).toMatch(/^health\s+79\s.*\s116\s.*\s403/);
    await open('llm');
    expect(await text('#against-1')).toMatch(/golden.*started to smoke/s);
    await open('models');
    expect(await text('header h1')).toContain('intent');
    await click('//nav//a[.="spam"]');
    await expect.poll(() => text('header h1')).toContain('spam');
    await driver.navigate().back();
    await expect.poll(() => text('header h1')).toContain('intent');
  });

  test('numbers have both distributions, and a slice has what its rule checked', async () => {
    await open('numbers-alone');
    expect(await boxes('#distributions [aria-label=line] path')).toHaveLength(4);
    // The scene's latency starts at 200, and the new model is half as slow again.
    expect(await text('#distributions')).toMatch(/latency_ms.*Lowest\s+200\s+300/s);
    expect(await texts('#matrix, #one-class, #classes')).toEqual([]);
    await open('slices');
    expect(await text('#slices tbody tr:first-child')).toMatch(
      /job = cook\s+600\s.*0\.000 ✗\s+of high.*high: [\d.]+ to 0\.000 \(200 rows\)/s,
    );
  });

  test('a number’s rows have both values, and sort and filter, though its rule holds', async () => {
    await open('latency');
    expect(await text('h1')).toContain('Passed');
    const rowsOf = (id) => texts(`#${id} tbody tr`).then((rows) => rows.map((row) => row.split('\t')));
    expect(await rowsOf('worsened-1')).toEqual([
      ['b', '100', '400', '+300'],
      ['c', '900', '950', '+50'],
    ]);
    await sortBy('worsened-1', 'Change');
    expect((await rowsOf('worsened-1'))[0][0]).toBe('c');
    await press('#worst-1 summary', Key.ENTER);
    expect((await rowsOf('worst-1')).map(([id]) => id)).toEqual(['c', 'b', 'a']);
    await press('#worst-1 input', 'a');
    expect(await rowsOf('worst-1')).toEqual([['a', '300', '200', '−100']]);
  });

  test('with no baseline the wrong rows are listed, and a regression has its rows and its plots', async () => {
    await open('alone');
    expect(await text('#worst h2')).toBe('Wrong rows (48)');
    await open('regression');
    expect(await text('#broken tbody tr:first-child')).toMatch(
      /^flat-372\s+2351\s+2245\s+1415\s+106\s+936\s+\+830\s+138$/,
    );
    expect(await texts('#predictions figcaption')).toHaveLength(2);
  });

  test('a cell of pixels takes no image for one of its pixels', async () => {
    await open('masks');
    await click(cell('road', 'road'));
    expect(await text('#cell p')).toMatch(/^road predicted as road: [\d,]+ pixels \(−[\d,]+ from the baseline\)\.$/);
  });

  test('an operating point in a slice leads the slider to that slice’s curve', async () => {
    await open('folds');
    const [, rows, value, threshold, before] = await texts('#marks tbody tr:first-child td');
    expect({ rows, value, before }).toEqual({ rows: 'All rows where fold = b', value: '0.5000', before: '1.0000' });
    await press('#marks button', Key.ENTER);
    expect(await texts('output, #at-threshold')).toEqual([threshold, 'TP 1 · FN 1 · FP 0 · TN 2']);
    expect(await texts('#threshold:focus')).toHaveLength(1);
  });

  test('spans and boxes have missed and extra items, and nothing that needs true negatives', async () => {
    const everything = () => driver.executeScript(() => document.querySelector('main').textContent);
    await open('spans');
    await click('[aria-label^="place with no prediction"]');
    expect(await text('#cell')).toMatch(/20 entities broke.*Ada flew to \W*Town1\b/s);
    expect(await everything()).not.toMatch(/[Aa]ccuracy|[Ss]pecificity|ROC|MCC|TN/);
    await open('boxes');
    expect(await texts('.heat tbody tr:last-child > *')).toEqual(['(extra)', '0', '20', '', '20', '']);
    expect(await texts('#curves figcaption')).toEqual(['Precision and recall']);
    expect(await text('#figures')).toContain('Recall 0.7500 · Precision 0.7500');
    expect(await boxes('#images > .images figure:first-child [aria-label="true box that broke"]')).toHaveLength(1);
    expect(await everything()).not.toMatch(/[Aa]ccuracy|[Ss]pecificity|ROC|MCC|TN/);
  });

  test('hostile labels are text, and an error has a page too', async () => {
    await open('hostile');
    await click('.cell');
    expect(await texts('main img, main script, main a')).toEqual([]);
    expect({ title: await driver.getTitle(), option: await text('#one-class option') }).toEqual({
      title: expect.stringContaining(HOSTILE[0]),
      option: expect.stringContaining(HOSTILE[1]),
    });
    await open('error');
    expect(await text('header')).toMatch(/could not be evaluated.*no such file/s);
  });
});
