import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { findChromium, launchChromium } from '@spectral-lda/testkit';
import { buildSync } from 'esbuild';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { renderReportHtml } from '../src/index.ts';
import { HOSTILE, plantedReport, smallReport } from './fixtures.ts';

describe.skipIf(!findChromium())('in Chromium', () => {
  let browser: Browser;
  let folder: string;
  let page: Page;
  let problems: unknown[];

  beforeAll(async () => {
    browser = await launchChromium();
    folder = mkdtempSync(join(tmpdir(), 'report-'));
  });
  afterEach(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  async function open(html, options) {
    const file = join(folder, 'report.html');
    const url = pathToFileURL(file).href;
    writeFileSync(file, html);
    page = await browser.newPage(options);
    problems = [];
    for (const event of ['console', 'pageerror', 'dialog']) {
      page.on(event, (problem) => problems.push(problem));
    }
    page.on('request', (request) => request.url() === url || problems.push(request.url()));
    await page.goto(url);
  }

  const text = (selector) => page.locator(selector).first().textContent();
  const styleOf = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((node, key) => getComputedStyle(node)[key], name);

  async function inEverySection(check) {
    const tabs = page.locator('nav button');
    for (let at = 0; at < (await tabs.count()); at++) {
      await tabs.nth(at).dispatchEvent('click');
      await check();
    }
  }

  test('hostile text stays text everywhere, and fits a phone', async () => {
    const selection = { automatic: true, reason: HOSTILE };
    const data = smallReport({ warnings: [HOSTILE], language: HOSTILE, selection });
    await open(renderReportHtml(data), { viewport: { width: 320, height: 640 } });
    expect(await page.title()).toBe(HOSTILE);
    const check = async () => {
      expect(await text('.body')).toContain(HOSTILE);
      expect(await page.locator('img').count()).toBe(0);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
    };
    await page.getByRole('button', { name: 'Topic by topic' }).click();
    await page.getByLabel('Next topic').click();
    expect(await page.locator('mark').nth(1).textContent()).toBe(HOSTILE);
    expect(await styleOf('.passage', 'direction')).toBe('rtl');
    await inEverySection(check);
    await page.getByRole('searchbox').fill('<img');
    await check();
  });

  test('the policy forbids requests', async () => {
    await open(renderReportHtml(smallReport()));
    const blocked = await page.evaluate(() => {
      fetch('data:,').catch(() => {});
      return new Promise((resolve) => {
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
      });
    });
    expect(blocked).toBe('connect-src');
    page.removeAllListeners('console');
    problems = [];
  });

  test('lists the topics where scripts do not run', async () => {
    await open(renderReportHtml(smallReport()), { javaScriptEnabled: false });
    expect((await page.locator('li').allTextContents())[1]).toContain(`50%: ${HOSTILE}, ضريبة`);
  });

  test('works by keyboard, and Back returns', async () => {
    await open(renderReportHtml(plantedReport(4)));
    const press = async (key, times = 1) => {
      for (let n = 0; n < times; n++) await page.keyboard.press(key);
    };
    // Past the search box, four tabs and topic 0.
    await press('Tab', 7);
    await press('Enter');
    expect(await text('h2:focus .badge')).toBe('1');
    await press('Tab', 3);
    await press('Enter', 2);
    expect(await text('h2 .badge')).toBe('3');
    await press('Tab');
    await press('End');
    const figures = async () =>
      (await page.locator('.terms .value').allTextContents()).map(parseFloat);
    const frequent = await figures();
    expect(frequent).toHaveLength(20);
    expect(frequent).toEqual(frequent.toSorted((a, b) => b - a));
    await press('Home');
    expect(await figures()).not.toEqual(frequent);
    await page.goBack();
    await expect.poll(() => text('h2 .badge')).toBe('2');
  });

  test('search ignores case and accents, and leads to the topic', async () => {
    await open(renderReportHtml(smallReport()));
    await page.getByRole('searchbox').fill('CAFE');
    expect(await text('.results h3')).toBe('café');
    await page.locator('.results .topic-link').click();
    expect(await text('h2')).toBe('0 cat · dog · café');
  });

  test('follows the dark scheme, and prints every section on white', async () => {
    await open(renderReportHtml(smallReport()), { colorScheme: 'dark' });
    expect(await styleOf('h1', 'color')).toBe('rgb(232, 233, 236)');
    await page.emulateMedia({ media: 'print' });
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    expect(await styleOf('h1', 'color')).toBe('rgb(30, 33, 38)');
    expect(await page.locator('.digest:visible').count()).toBe(2);
    expect(await page.locator('.multiples figcaption:visible').count()).toBe(2);
    expect(await page.locator('footer').innerText()).toContain('holds excerpts');
  });

  test.each([1, 500])('draws every section with %i topics', async (k) => {
    await open(renderReportHtml(plantedReport(k)));
    expect(await page.locator('.map circle').count()).toBe(k);
    await inEverySection(async () => {
      expect(await page.locator('.body').innerHTML()).not.toMatch(/NaN|undefined|Infinity/);
    });
  });

  test('as a component it calls its hooks, updates, and shares no style', async () => {
    const entryPoints = [fileURLToPath(new URL('../src/view.ts', import.meta.url))];
    const { outputFiles } = buildSync({
      entryPoints,
      bundle: true,
      write: false,
      globalName: 'view',
    });
    await open('<!doctype html><style>body, h1 { color: red }</style><p id="own" class="note">x');
    await page.addScriptTag({ content: outputFiles[0].text });
    await page.evaluate((data) => {
      window.calls = [];
      const record = (...values) => calls.push(values);
      const hooks = { onStopWord: record, onRename: record, onMerge: record };
      window.report = view.mountReport(document.body, data, hooks);
      report.show('topic-0');
    }, smallReport());
    expect(await styleOf('#own', 'fontSize')).toBe('16px');
    expect(await styleOf('h1', 'color')).toBe('rgb(30, 33, 38)');

    await page.getByRole('button', { name: 'dog', exact: true }).click();
    await page.getByLabel('Name').fill(' Pets ');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Merge' }).click();
    expect(await page.evaluate('calls')).toEqual([['dog'], [0, 'Pets'], [0, 1]]);
    expect(await text('h2')).toBe('0 Pets');

    await page.evaluate((data) => [report.show('topic-1'), report.update(data)], plantedReport(1));
    expect(await text('h2')).toBe('Overview');
    await page.evaluate('report.destroy()');
    expect(await page.locator('h1').count()).toBe(0);
  });
});
