import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { readPages } from './pages.ts';
import { ROOT } from './workspace.ts';

const pages = readPages();

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(path) {
  const { tokens } = pages.find(({ page }) => page === path);
  return tokens
    .filter(({ type }) => type === 'heading')
    .map(({ text }) => text.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, ''))
    .map((text) => text.replaceAll(' ', '-'));
}

function resolves(page, href) {
  const [file, anchor] = decodeURI(href).split('#');
  const path = file ? posix.join(posix.dirname(page), file) : page;
  if (!existsSync(join(ROOT, path))) return false;
  return !anchor || !path.endsWith('.md') || anchorsOf(path).includes(anchor);
}

test('relative links in the docs resolve', () => {
  const links = pages.flatMap(({ page, tokens }) =>
    tokens.filter(({ href }) => href && !URL.canParse(href)).map(({ href }) => ({ page, href })),
  );
  expect(links).not.toEqual([]);
  expect(links.filter(({ page, href }) => !resolves(page, href))).toEqual([]);
});
