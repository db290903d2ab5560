import type { Matrix } from '@spectral-lda/core';
import { type Child, html, percent, svg, whole } from '@spectral-lda/report/view';
import type { ErrorPoint } from './explain.ts';
import type { TopicFigure } from './figures.ts';

// Translucent, so that one picture suits the light and the dark page.
const [POSITIVE, NEGATIVE] = [
  [48, 124, 220],
  [224, 128, 32],
];

export function figure(caption: string, ...children: Child[]): HTMLElement {
  return html('figure', {}, children, html('figcaption.note', {}, caption));
}

export function largestOf(...matrices: Matrix[]): number {
  return Math.max(...matrices.map(({ data }) => Math.max(...data.map(Math.abs))));
}

/** A pixel an entry: blue above zero and orange below, at full strength from `largest` on. */
export function heatmap(matrix: Matrix, label: string, largest = largestOf(matrix)): HTMLElement {
  const { rows: height, columns: width, data } = matrix;
  const image = new ImageData(width, height);
  data.forEach((value, at) => {
    const strength = 255 * (Math.abs(value) / largest) ** 0.7;
    image.data.set([...(value < 0 ? NEGATIVE : POSITIVE), strength], 4 * at);
  });
  const canvas = html('canvas.heat', { width, height, role: 'img', 'aria-label': label });
  (canvas as HTMLCanvasElement).getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

/** A picture with a label beside each of its rows. */
export function labelled(labels: readonly string[], picture: HTMLElement): HTMLElement {
  const items = labels.map((label) => html('li', {}, html('bdi', {}, label)));
  return html('div.labelled', {}, html('ol.names', {}, items), picture);
}

export function rowBars(shares: readonly number[]): HTMLElement {
  const largest = Math.max(...shares);
  const row = (share: number): HTMLElement =>
    html('li', {}, html('span', { '--length': share / largest }), `${(100 * share).toFixed(2)}%`);
  return html('ol.row-bars', {}, shares.map(row));
}

export function spectrum(values: readonly number[], k: number): HTMLElement {
  const columns = values.map((value, i) =>
    html(i < k ? 'span.kept' : 'span', {
      '--length': Math.max(0, value / values[0]),
      title: `${i + 1}: ${value.toPrecision(3)}`,
    }),
  );
  const label = `Eigenvalues: ${values.map((value) => value.toPrecision(2)).join(', ')}`;
  return html('div.spectrum', { role: 'img', 'aria-label': label }, columns);
}

/** A topic's α and likeliest terms, each with its true value where that is known. */
export function topicPanel({ alpha, trueAlpha, terms }: TopicFigure, index: number): HTMLElement {
  const largest = Math.max(...terms.flatMap(({ probability, truth = 0 }) => [probability, truth]));
  const rows = terms.map(({ term, probability, truth }) =>
    html(
      'li',
      {},
      html('bdi', {}, term),
      html(
        'span.track',
        {},
        html('span', { '--length': probability / largest }),
        truth !== undefined && html('i', { '--length': truth / largest, title: percent(truth) }),
      ),
      html('span.value', {}, percent(probability)),
    ),
  );
  const truly =
    trueAlpha !== undefined && html('span.note', {}, ` truly ${trueAlpha.toPrecision(3)}`);
  return html(
    'li',
    { '--hue': 250 + 137.5 * index },
    html('p', {}, html('strong', {}, `α = ${alpha.toPrecision(3)}`), truly),
    html('ol.bars', {}, rows),
  );
}

/** Both errors against the number of documents, on logarithmic scales. */
export function errorChart(points: readonly ErrorPoint[], documents: number): SVGElement {
  const lowest = Math.min(...points.flatMap(({ topics, alpha }) => [topics, alpha]));
  const decades = Math.ceil(-Math.log10(lowest));
  const x = (i: number): number => 48 + (i * 320) / (points.length - 1);
  const y = (error: number): number => 22 - (170 * Math.log10(error)) / decades;
  const here = points.findIndex((point) => point.documents === documents);
  const grid = Array.from({ length: decades + 1 }, (_, d) => [
    svg('path.grid', { d: `M42 ${y(10 ** -d)}H374` }),
    svg('text.end', { x: 36, y: y(10 ** -d) + 4 }, (10 ** -d).toFixed(d)),
  ]);
  const ticks = points.map(
    (point, i) => i % 2 === 0 && svg('text.middle', { x: x(i), y: 212 }, whole(point.documents)),
  );
  const series = (name: 'topics' | 'alpha', label: string): SVGElement =>
    svg(
      `g.${name}`,
      {},
      svg('polyline', { points: points.map((point, i) => `${x(i)},${y(point[name])}`).join(' ') }),
      svg('circle', { cx: x(here), cy: y(points[here][name]), r: 5 }),
      svg('text', { x: 380, y: y(points[points.length - 1][name]) + 4 }, label),
    );
  const label = points.map((p) => `${whole(p.documents)} documents: ${p.topics.toFixed(3)}`);
  return svg(
    'svg.errors',
    {
      viewBox: '0 0 400 220',
      role: 'img',
      'aria-label': `Error of the topics. ${label.join('; ')}`,
    },
    grid,
    ticks,
    series('topics', 'β'),
    series('alpha', 'α'),
  );
}
