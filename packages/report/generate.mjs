// Turns the style sheets and the page's script into modules of strings, so that neither the
// component nor the HTML file needs a loader, a file or a request.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

function bundle(entry) {
  const options = { entryPoints: [entry], bundle: true, minify: true, write: false };
  return buildSync(options).outputFiles[0].text;
}

function writeModule(name, constants) {
  const lines = Object.entries(constants).map(
    ([key, text]) => `export const ${key}: string = ${JSON.stringify(text)};\n`,
  );
  writeFileSync(`src/generated/${name}.ts`, lines.join(''));
}

const hash = (text) => `sha256-${createHash('sha256').update(text).digest('base64')}`;

mkdirSync('src/generated', { recursive: true });
writeModule('styles', { STYLES: bundle('src/view/styles/index.css') });

const [script, style] = ['src/page/main.ts', 'src/page/page.css'].map(bundle);
writeModule('page', {
  SCRIPT: script,
  SCRIPT_HASH: hash(script),
  STYLE: style,
  STYLE_HASH: hash(style),
});
