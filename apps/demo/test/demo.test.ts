import { readFileSync } from 'node:fs';
import { findChromium, largestDifference, launchChromium, PETS } from '@spectral-lda/testkit';
import { loadModel } from 'spectral-lda';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { plantedTexts, sandbox } from '../../cli/test/harness.ts';
import { visit } from './harness.ts';
import { serveSite } from './site.ts';

const rows = plantedTexts(1500).map((text, d) => `r${d},${2000 + (d % 9)},"${text}",g${d % 3}\r\n`);
const SURVEY = `\ufeffid,year,answer,team\r\n${rows.join('')}`;
const FILES = ['topics.csv', 'documents.csv', 'prevalence.csv', 'report.html'];

let browser: Awaited<ReturnType<typeof launchChromium>>;
let tab: Awaited<ReturnType<typeof visit>>;
beforeAll(async () => {
  if (findChromium()) browser = await launchChromium();
});
afterAll(() => browser?.close());
afterEach(() => tab?.expectClean());

/** The tests of a block share a tab, in which the sample has been fitted once. */
function withTab(isolated, options?) {
  beforeAll(async () => {
    const site = await serveSite(isolated);
    tab = await visit(browser, site, options);
    return async () => {
      await tab.page.close();
      await site.close();
    };
  });
}

describe.skipIf(!findChromium()).each([true, false])('with isolation headers: %s', (isolated) => {
  withTab(isolated);

  test('opens on the sample, with threads only if isolated, and no needless parser', async () => {
    const cores = await tab.page.evaluate('navigator.hardwareConcurrency');
    const threads = isolated ? Math.min(cores, 8) : 1;
    expect(await tab.settled()).toMatch(new RegExp(`^Found 20 topics .* on ${threads} thread`));
    const topics = await tab.topics();
    expect(topics).toHaveLength(20);
    expect(topics.some((words) => /treaty/.test(words) && !/tax/.test(words))).toBe(true);
    expect(tab.requests.filter((url) => /xlsx|parquet|stemmer/.test(url))).toEqual([]);
    // A helper ends only after it has been given a board, and has served it to its close.
    const helpers = tab.workers.filter((worker) => worker.url().startsWith('blob:'));
    const ended = () => helpers.some((worker) => !tab.page.workers().includes(worker));
    await expect.poll(ended, { timeout: 20_000 }).toBe(threads > 1);
  });

  test('a cancel ends the worker and keeps the topics', async () => {
    const before = await tab.topics();
    await tab.page.fill('#settings [name=k]', '900');
    await tab.button('Refit').click();
    await tab.page.locator('.stage', { hasText: 'whitening' }).waitFor();
    await tab.button('Cancel').click();
    expect(await tab.settled()).toMatch(/^Cancelled/);
    await expect.poll(() => tab.page.workers().length, { timeout: 20_000 }).toBe(0);
    expect(await tab.topics()).toEqual(before);
    expect(await tab.page.inputValue('#settings [name=k]')).toBe('20');
  });

  test('a bad file gets a message, and the topics stay', async () => {
    const before = await tab.topics();
    await tab.choose({ 'paper.csv': '%PDF-1.7\n' });
    expect(await tab.page.locator('#import .problem').innerText()).toMatch(/paper.csv is a PDF/);
    await tab.choose({ 'few.txt': 'the\nof and\n' });
    expect(await tab.find(2)).toMatch(/stop word/);
    await tab.choose({ 'model.npz': 'cut' });
    expect(await tab.settled()).toMatch(/model.npz is cut short/);
    expect(await tab.topics()).toEqual(before);
  });

  test("an uploaded CSV gives the command's model and files", async () => {
    const box = sandbox({ 'survey.csv': SURVEY });
    box.ok('fit survey.csv -k 8 --time-column year --group-column team --out out');
    await tab.choose({ 'survey.csv': SURVEY });
    expect(await tab.page.getByLabel('Use of answer').inputValue()).toBe('text');
    await tab.page.getByLabel('Use of year').selectOption('time');
    await tab.page.getByLabel('Use of team').selectOption('group');
    expect(await tab.find(8)).toMatch(/^Found 8 topics/);
    const [model, wanted] = [await loadModel(await tab.download('model.npz')), await box.model()];
    expect(model.vocabulary).toEqual(wanted.vocabulary);
    // Engines may round Math.exp and Math.pow differently in the last place.
    expect(largestDifference(model.topicWord, wanted.topicWord)).toBeLessThan(1e-12);
    expect(largestDifference(model.alpha, wanted.alpha)).toBeLessThan(1e-12);
    for (const name of FILES) {
      const [ours, theirs] = [await tab.download(name), box.bytes(`out/${name}`)];
      expect(ours.toString('latin1') === theirs.toString('latin1'), name).toBe(true);
    }
  });

  test('a clicked word leaves the model, and its topic keeps its name', async () => {
    await tab.page.locator('.topics .topic-link').nth(2).click();
    await tab.page.getByRole('textbox', { name: 'Name' }).fill('<b>Mine</b>');
    await tab.button('Rename').click();
    const word = tab.page.locator('.terms button').first();
    const term = await word.innerText();
    await word.click();
    expect(await tab.settled()).toMatch(/^Found 8 topics/);
    expect(await tab.page.locator('#report h2').innerText()).toContain('<b>Mine</b>');
    const model = await loadModel(await tab.download('model.npz'));
    expect(model.vocabulary).not.toContain(term);
    // The words of a planted topic share their first three letters.
    const named = model.topicNames.indexOf('<b>Mine</b>');
    const alike = model.vocabulary.findIndex((other) => other.startsWith(term.slice(0, 3)));
    expect(model.topicWord[named * model.vocabulary.length + alike]).toBeGreaterThan(0.002);
  });
});

describe.skipIf(!findChromium())('on a phone', () => {
  withTab(true, { viewport: { width: 360, height: 740 }, colorScheme: 'dark' });
  afterEach(async () => {
    expect(await tab.page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  });

  test('takes pasted text by keyboard, chooses k, and reads a new text', async () => {
    await tab.button('Open your documents…').press('Enter');
    await tab.page.keyboard.press('Tab');
    await tab.page.keyboard.insertText(PETS.join('\n'));
    expect(await tab.find()).toMatch(/^Found 2 topics/);
    await tab.openPanel('Try a text');
    await tab.page.keyboard.insertText('tax and debt, zebra');
    expect(await tab.page.locator('#new-topics li').first().innerText()).toMatch(/debt/);
    expect(await tab.page.innerText('#new-topics')).toContain('1 unknown word');
  });

  test('refuses a name given twice, merges, and undoes the merge', async () => {
    for (const topic of [0, 1]) {
      await tab.button('Overview').click();
      await tab.page.locator('.topics .topic-link').nth(topic).click();
      await tab.page.getByRole('textbox', { name: 'Name' }).fill('Same');
      await tab.button('Rename').click();
    }
    expect(await tab.settled()).toMatch(/both be named "Same"/);
    await tab.button('Merge').click();
    await tab.settled();
    expect(await tab.topics()).toHaveLength(1);
    await tab.button('Undo').click();
    expect((await tab.topics()).map((words) => words.includes('Same'))).toEqual([true, false]);
  });

  test('dropped text files are a document each, as in a folder', async () => {
    const files = PETS.map((text, d) => [`${d}.${d % 2 ? 'md' : 'txt'}`, text.replace(' ', '\n')]);
    const box = sandbox(Object.fromEntries(files.map(([name, text]) => [`in/${name}`, text])));
    box.ok('fit in -k 2 --out out');
    await tab.page.evaluate((dropped) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of dropped) dataTransfer.items.add(new File([text], name));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, files);
    await tab.find(2);
    expect(String(await tab.download('documents.csv'))).toBe(box.text('out/documents.csv'));
  });

  test.each(['survey.xlsx', 'zstd.parquet'])(
    "opens the command's model, and applies it to %s",
    async (name) => {
      const table = readFileSync(
        new URL(`../../../packages/io/test/fixtures/${name}`, import.meta.url),
      );
      const box = sandbox({ 'pets.txt': PETS.join('\n'), [name]: table });
      box.ok('fit pets.txt -k 2 --out out');
      box.ok(`transform out ${name} --out shares.csv`);
      await tab.choose({ 'model.npz': box.bytes('out/model.npz') });
      expect(await tab.settled()).toMatch(/^Opened model.npz/);
      expect(String(await tab.download('topics.csv'))).toBe(box.text('out/topics.csv'));
      await tab.choose({ [name]: table });
      await tab.button('Apply the current topics').click();
      await tab.settled();
      expect(await tab.heading()).toBe(`Topics in ${name}`);
      expect(String(await tab.download('documents.csv'))).toBe(box.text('shares.csv'));
    },
  );

  test('explains the open documents, and nears a planted truth', async () => {
    await tab.choose({ 'survey.csv': SURVEY });
    await tab.find(8);
    await tab.page.getByRole('link', { name: 'How it works' }).click();
    const steps = tab.page.locator('.steps[aria-busy=false]');
    expect(await steps.innerText()).toMatch(/C: 1,500 × 800.*Moments.*8×8×8.*Recovery/s);
    const leaders = await steps.locator('.recovered li li:first-child bdi').allInnerTexts();
    expect(new Set(leaders.map((term) => term.slice(0, 3))).size).toBe(8);

    await tab.page.getByLabel('A planted model').check();
    const error = async () => Number(/a topic is ([\d.]+) from/.exec(await steps.innerText())[1]);
    const at2000 = await error();
    await tab.page.getByRole('slider').press('End');
    // Sixteen times the documents should quarter the error.
    expect((await error()) / at2000).toBeCloseTo(0.25, 1);
    expect(await steps.innerText()).not.toMatch(/NaN|undefined| 0\.00%/);
  });
});
