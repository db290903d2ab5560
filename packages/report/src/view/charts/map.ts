import { labelOf, leadingTerms } from '../../naming.ts';
import type { Context } from '../context.ts';
import { svg } from '../dom.ts';
import { percent } from '../format.ts';
import { hueOf } from '../parts.ts';

const SIDE = 500;
const SMALLEST_TYPE = 7.5;
const LARGEST_TYPE = 15;

/** Roughly how wide a text is, in units of its type size. */
function widthOf(text: string): number {
  return [...text].reduce((sum, character) => sum + (character >= '\u2e80' ? 1 : 0.6), 0);
}

/** The topic's number, and under it as much of its label as the circle has room for. */
function lettering({ data }: Context, topic: number, radius: number): SVGElement[] {
  const { name } = data.topics[topic];
  const label = name ? [name] : leadingTerms(data, topic, 2);
  for (let count = label.length; count >= 0; count--) {
    const lines = [String(topic), ...label.slice(0, count)];
    const diagonal = Math.hypot(Math.max(...lines.map(widthOf)), 1.15 * lines.length);
    const size = Math.min(LARGEST_TYPE, (1.95 * radius) / diagonal);
    if (size < SMALLEST_TYPE) continue;
    return lines.map((line, j) =>
      svg(
        j ? 'text' : 'text.number',
        { y: 1.15 * size * (j - count / 2), 'font-size': size },
        line,
      ),
    );
  }
  return [];
}

export function topicMap(context: Context): SVGElement {
  const { data } = context;
  const circles = data.topics.map(({ circle }) => circle);
  const [[left, width], [top, height]] = (['x', 'y'] as const).map((axis) => {
    const least = Math.min(...circles.map((circle) => circle[axis] - circle.radius));
    return [least, Math.max(...circles.map((circle) => circle[axis] + circle.radius)) - least];
  });
  const scale = (SIDE - 8) / Math.max(width, height);
  const marks = circles.map(({ x, y, radius }, topic) =>
    svg(
      'g',
      {
        transform: `translate(${(x - left - width / 2) * scale + SIDE / 2},${(y - top) * scale + 4})`,
        '--hue': hueOf(context, topic),
        onclick: () => context.go(`topic-${topic}`),
      },
      svg('title', {}, `${topic}: ${labelOf(data, topic)} (${percent(data.topics[topic].share)})`),
      svg('circle', { r: radius * scale }),
      lettering(context, topic, radius * scale),
    ),
  );
  return svg(
    'svg.map',
    {
      viewBox: `0 0 ${SIDE} ${height * scale + 8}`,
      lang: data.diagnostics.language,
      role: 'img',
      'aria-label': "Map of the topics. Each topic's section names its nearest neighbours.",
    },
    marks,
  );
}
