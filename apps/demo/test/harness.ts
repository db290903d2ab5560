import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

/** The demo in a new tab, with a record of what went wrong in it and what it asked for. */
export async function visit(browser, site, options = {}) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(60_000);
  const [errors, requests, workers] = [[], [], []];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('worker', (worker) => workers.push(worker));
  page.context().on('request', (request) => requests.push(request.url()));
  await page.goto(site.url);

  const button = (name) => page.getByRole('button', { name, exact: true });
  /** Waits for the job in hand, and returns what the status line says. */
  async function settled() {
    await page.locator('#status:not([data-state=busy])').waitFor();
    return page.locator('#status').innerText();
  }
  async function openPanel(name) {
    if ((await button(name).getAttribute('aria-expanded')) === 'false') await button(name).click();
  }
  return {
    page,
    requests,
    workers,
    button,
    settled,
    openPanel,
    heading: () => page.locator('#report h1').innerText(),
    async topics() {
      await button('Overview').click();
      return page.locator('.topics .about').allInnerTexts();
    },
    choose: (files) =>
      page.setInputFiles(
        '#picker',
        Object.entries(files).map(([name, content]) => ({
          name,
          mimeType: 'application/octet-stream',
          buffer: Buffer.from(content),
        })),
      ),
    async find(k = '') {
      await page.locator('#find:enabled').waitFor();
      await page.fill('#import [name=k]', String(k));
      await button('Find topics').click();
      return settled();
    },
    async download(name) {
      await openPanel('Download');
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        page.locator('#files button', { hasText: name }).click(),
      ]);
      expect(file.suggestedFilename()).toBe(name);
      return readFileSync(await file.path());
    },
    expectClean() {
      const own = [site.url, `blob:${new URL(site.url).origin}/`];
      expect(requests.filter((url) => !own.some((start) => url.startsWith(start)))).toEqual([]);
      expect(errors).toEqual([]);
    },
  };
}
