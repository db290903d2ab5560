// Times the demo's opening, then one corpus in the demo and in the command, back to back.
// Build both first. Usage: pnpm tsx tooling/bench/browser/compare.ts CORPUS [K] [RUNS]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { serveSite } from '../../../apps/demo/test/site.ts';
import { launchChromium } from '../../testkit/src/chromium.ts';

const COMMAND = fileURLToPath(new URL('../../../apps/cli/dist/main.js', import.meta.url));
const [corpus, k = '50', runs = '1'] = process.argv.slice(2);
if (!corpus) throw new Error('Give the path of a corpus.');

/** Runs in the page: waits for the frame after a job's end, and notes the longest gap between ticks. */
const WATCH = `new Promise((resolve, reject) => {
  const status = document.getElementById('status');
  const start = performance.now();
  let [last, stall, began] = [start, 0, false];
  const ticks = setInterval(() => {
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
    began ||= status.dataset.state === 'busy';
    if (!began || status.dataset.state === 'busy') return;
    clearInterval(ticks);
    if (status.dataset.state === 'failed') reject(new Error(status.textContent));
    requestAnimationFrame(() => setTimeout(() => resolve({ start, end: performance.now(), stall })));
  }, 10);
})`;

const watch = (page: Page, first = '') =>
  page.evaluate<{ start: number; end: number; stall: number }>(first + WATCH);

async function timePage(browser: Browser, isolated: boolean) {
  const site = await serveSite(isolated);
  // A context of its own, so nothing is cached.
  const page = await browser.newPage();
  try {
    await page.goto(site.url);
    const opening = await watch(page);
    await page.setInputFiles('#picker', corpus);
    await page.locator('#find:enabled').waitFor();
    await page.fill('#import [name=k]', k);
    const { start, end, stall } = await watch(page, "document.getElementById('find').click();");
    const [openingMs, fitMs, longestStallMs] = [opening.end, end - start, stall].map(Math.round);
    return { openingMs, fitMs, longestStallMs };
  } finally {
    await page.close();
    await site.close();
  }
}

function timeCommand(): number {
  const out = mkdtempSync(join(tmpdir(), 'spectral-lda-bench-'));
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  try {
    const start = performance.now();
    execFileSync(process.execPath, [COMMAND, 'fit', corpus, '-k', k, '--out', out], { env });
    return Math.round(performance.now() - start);
  } finally {
    rmSync(out, { recursive: true });
  }
}

const browser = await launchChromium();
try {
  // A browser is busy with its own start for a moment, which a visitor's has behind it.
  await (await browser.newPage()).waitForTimeout(1000);
  const results = [];
  for (let run = 0; run < Number(runs); run++) {
    const isolated = await timePage(browser, true);
    const commandMs = timeCommand();
    const plain = await timePage(browser, false);
    const ratio = Number((isolated.fitMs / commandMs).toFixed(2));
    results.push({ isolated, plain, commandMs, ratio });
  }
  const machine = { cores: availableParallelism(), chromium: browser.version() };
  console.log(JSON.stringify({ corpus, k: Number(k), ...machine, results }, null, 2));
} finally {
  await browser.close();
}
