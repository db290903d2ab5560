import { labelOf } from '../naming.ts';
import type { Context } from './context.ts';
import { type Child, html } from './dom.ts';

/** A topic's colour follows its direction on the map, so similar topics have similar colours. */
export function hueOf({ data }: Context, topic: number): number {
  const { x, y } = data.topics[topic].circle;
  return Math.round(250 + (Math.atan2(y, x) * 180) / Math.PI);
}

/** The user's own words, which keep their direction and their language's letter forms. */
export function words({ data }: Context, ...children: Child[]): HTMLElement {
  return html('bdi', { lang: data.diagnostics.language }, children);
}

export function badge(topic: number): HTMLElement {
  return html('span.badge', {}, String(topic));
}

/** A topic's number and label, which open its section. */
export function topicButton(context: Context, topic: number): HTMLElement {
  const label = labelOf(context.data, topic);
  return html(
    'button.topic-link',
    { '--hue': hueOf(context, topic), title: label, onclick: () => context.go(`topic-${topic}`) },
    badge(topic),
    ' ',
    words(context, label),
  );
}

/** A horizontal bar; both lengths are shares of the track. */
export function bar(length: number, behind?: number): HTMLElement {
  return html(
    'span.track',
    { 'aria-hidden': 'true' },
    behind !== undefined &&
      html(behind > 1 ? 'span.behind.cut' : 'span.behind', { '--length': Math.min(1, behind) }),
    html('span.bar', { '--length': length }),
  );
}

export function note(...children: Child[]): HTMLElement {
  return html('p.note', {}, children);
}

export function card(title: Child, ...children: Child[]): HTMLElement {
  return html('section.card', {}, html('h3', {}, title), children);
}

export function toggle(
  { settings, redraw }: Context,
  setting: 'sameScale' | 'byPeak' | 'intervals',
  label: string,
): HTMLElement {
  const onchange = (): void => {
    settings[setting] = !settings[setting];
    redraw();
  };
  const box = html('input', {
    type: 'checkbox',
    id: setting,
    checked: settings[setting],
    onchange,
  });
  return html('label.toggle', {}, box, label);
}

/** The first cell of each row is its heading. */
export function table(
  label: string,
  head: readonly Child[],
  rows: readonly Child[][],
): HTMLElement {
  const cell = (child: Child, at: number): HTMLElement => {
    if (child instanceof HTMLTableCellElement) return child;
    return at === 0 ? html('th', { scope: 'row' }, child) : html('td', {}, child);
  };
  const headings = head.map((child) => html('th', { scope: 'col' }, child));
  const body = rows.map((row) => html('tr', {}, row.map(cell)));
  return html(
    'div.scroll',
    { tabindex: 0, role: 'region', 'aria-label': label },
    html('table', {}, html('thead', {}, html('tr', {}, headings)), html('tbody', {}, body)),
  );
}
