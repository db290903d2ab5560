import type { ReportData } from '../data.ts';
import { SCRIPT, SCRIPT_HASH, STYLE, STYLE_HASH } from '../generated/page.ts';
import { leadingTerms } from '../naming.ts';
import { percent } from '../view/format.ts';

const POLICY = [
  "default-src 'none'",
  `script-src '${SCRIPT_HASH}'`,
  `style-src '${STYLE_HASH}'`,
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** For mail previews and other viewers that run no script. */
function plainList(data: ReportData): string {
  const items = data.topics.map(({ name, share }, i) => {
    const terms = leadingTerms(data, i, 10).join(', ');
    return `<li>${percent(share)}: <bdi>${escapeHtml(name ? `${name}: ${terms}` : terms)}</bdi></li>`;
  });
  return `<ol start="0">${items.join('')}</ol>`;
}

/** One file that works offline and can make no request. The same data give the same bytes. */
export function renderReportHtml(data: ReportData): string {
  const title = escapeHtml(data.title);
  // Only "<" can end a script element or open a comment in it.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
</head>
<body>
<noscript><h1>${title}</h1><p>Open this file in a browser with JavaScript for the charts and for the excerpts of documents that it holds.</p>${plainList(data)}</noscript>
<script type="application/json" id="report-data">${json}</script>
<script>${SCRIPT}</script>
</body>
</html>
`;
}
