import type { Comparison } from './compare.ts';

const [WIDTH, HEIGHT, HEADING] = [440, 280, 44];
const [LEFT, RIGHT, TOP, BOTTOM] = [60, WIDTH - 24, 56, HEIGHT - 44];
const STYLE = `text{font:12px system-ui,sans-serif;fill:#555}.title{font-size:15px;font-weight:600;fill:#111}
.grid{stroke:#e4e4e4}.mark{stroke:#b4530a;stroke-dasharray:4 3}.floor{stroke:#333}
polyline{fill:none;stroke:#1f5fa8;stroke-width:2}circle{fill:#1f5fa8}`;

type Point = readonly [k: number, value: number];

interface Panel {
  readonly title: string;
  readonly hint: string;
  readonly points: readonly Point[];
  /** The values are multiples of the noise floor, drawn on a logarithmic axis. */
  readonly isSpectrum?: boolean;
}

/** Round numbers that enclose the range. */
function evenTicks(least: number, most: number, smallestStep = 0): number[] {
  const rough = Math.max((most - least || Math.abs(most) || 1) / 5, smallestStep);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const length = Math.max(2, Math.ceil(most / step) - first + 1);
  return Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(8)));
}

function ratioTicks(least: number, most: number): number[] {
  const base = most / least > 64 ? 4 : 2;
  const power = (value: number): number => Math.log(value) / Math.log(base);
  const first = Math.floor(Math.min(0, power(least)));
  const length = Math.max(1, Math.ceil(power(most))) - first + 1;
  return Array.from({ length }, (_, i) => base ** (first + i));
}

function scale(ticks: readonly number[], from: number, to: number, warp = (x: number) => x) {
  const [least, most] = [warp(ticks[0]), warp(ticks[ticks.length - 1])];
  return (value: number): number =>
    Math.round(10 * (from + ((to - from) * (warp(value) - least)) / (most - least))) / 10;
}

const line = (kind: string, x1: number, y1: number, x2: number, y2: number): string =>
  `<line class="${kind}" x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"/>`;
const label = (x: number, y: number, text: string | number, anchor = 'start'): string =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`;

function draw({ title, hint, points, isSpectrum }: Panel, ks: number[], chosen: number): string[] {
  const heading = [`<text class="title" x="${LEFT}" y="22">${title}</text>`, label(LEFT, 40, hint)];
  if (points.length === 0)
    return [...heading, label(LEFT, HEIGHT / 2, 'Too few documents to tell')];
  const values = points.map(([, value]) => value);
  const ticks = (isSpectrum ? ratioTicks : evenTicks)(Math.min(...values), Math.max(...values));
  const x = scale(ks, LEFT, RIGHT);
  const y = scale(ticks, BOTTOM, TOP, isSpectrum ? Math.log : undefined);
  return [
    ...heading,
    ...ticks.map(
      (t) => line('grid', LEFT, y(t), RIGHT, y(t)) + label(LEFT - 8, y(t) + 4, t, 'end'),
    ),
    ...ks.map((k) => label(x(k), BOTTOM + 18, k, 'middle')),
    label((LEFT + RIGHT) / 2, BOTTOM + 35, 'Topics', 'middle'),
    line('mark', x(chosen), TOP, x(chosen), BOTTOM),
    isSpectrum
      ? line('floor', LEFT, y(1), RIGHT, y(1)) + label(LEFT + 4, y(1) - 5, 'noise floor')
      : '',
    `<polyline points="${points.map(([k, value]) => `${x(k)},${y(value)}`).join(' ')}"/>`,
    ...points.map(([k, v]) => `<circle cx="${x(k)}" cy="${y(v)}" r="${isSpectrum ? 2 : 3.5}"/>`),
  ];
}

/** The spectrum and the three scores against k, as an SVG image. It holds none of the documents' text. */
export function comparisonSvg({ k, eigenvalues, floor, scores }: Comparison): string {
  const ks = evenTicks(0, Math.max(k, ...scores.map((score) => score.k)), 1);
  const series = (name: 'perplexity' | 'npmi' | 'exclusivity'): Point[] =>
    scores.flatMap(({ k, [name]: value }) => (value === undefined ? [] : [[k, value] as const]));
  const spectrum = eigenvalues.slice(0, ks.at(-1)).map((value, i): Point => [i + 1, value / floor]);
  const panels: Panel[] = [
    {
      title: 'Spectrum',
      hint: 'Each pattern’s strength, as a multiple of the noise floor',
      points: spectrum.filter(([, ratio]) => ratio >= 1 / 16),
      isSpectrum: true,
    },
    {
      title: 'Held-out perplexity',
      hint: 'Lower predicts unseen words better',
      points: series('perplexity'),
    },
    {
      title: 'Coherence (NPMI)',
      hint: 'Higher means that top terms occur together',
      points: series('npmi'),
    },
    {
      title: 'Exclusivity',
      hint: 'Higher means that topics share fewer top terms',
      points: series('exclusivity'),
    },
  ];
  const [width, height] = [2 * WIDTH, 2 * HEIGHT + HEADING];
  const caption = `The automatic choice is k = ${k} (dashed)`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    `<title>${caption}</title><style>${STYLE}</style><rect width="100%" height="100%" fill="#fff"/>`,
    `<text class="title" x="${width / 2}" y="28" text-anchor="middle">${caption}</text>`,
    ...panels.flatMap((panel, i) => [
      `<g transform="translate(${(i % 2) * WIDTH} ${HEADING + (i >> 1) * HEIGHT})">`,
      ...draw(panel, ks, k),
      '</g>',
    ]),
    '</svg>\n',
  ].join('\n');
}
