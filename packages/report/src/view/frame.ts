import type { ReportData } from '../data.ts';
import { chartTitle } from './charts/bins.ts';
import type { Context } from './context.ts';
import { type Child, html } from './dom.ts';
import { counted } from './format.ts';
import { fitSection } from './sections/fit.ts';
import { overview } from './sections/overview.ts';
import { prevalenceSection } from './sections/prevalence.ts';
import { topicDigest, topicSection } from './sections/topic.ts';

/** The section of that name if the report has one, and otherwise the overview. */
export function knownSection({ topics, charts }: ReportData, section: string): string {
  const [, kind, index] = /^(topic|chart)-(0|[1-9]\d*)$/.exec(section) ?? [];
  const exists = Number(index) < (kind === 'topic' ? topics : charts).length;
  return exists || section === 'fit' ? section : 'overview';
}

export function drawSection(context: Context, section: string): HTMLElement {
  const [kind, index] = section.split('-');
  if (kind === 'topic') return topicSection(context, Number(index));
  if (kind === 'chart') return prevalenceSection(context, context.data.charts[Number(index)]);
  return kind === 'fit' ? fitSection(context) : overview(context);
}

/** Every section in turn, since paper cannot be clicked. */
export function drawForPrint(context: Context): Child[] {
  const { charts, topics } = context.data;
  return [
    overview(context),
    charts.map((chart) => prevalenceSection(context, chart)),
    html(
      'div',
      {},
      topics.map((_, topic) => topicDigest(context, topic)),
    ),
    fitSection(context),
  ];
}

export function tabs(context: Context, current: string | undefined, lastTopic: string): Child[] {
  const entries = [
    ['overview', 'Overview'],
    [lastTopic, 'Topic by topic'],
    ...context.data.charts.map((chart, c) => [`chart-${c}`, chartTitle(chart)]),
    ['fit', 'About this model'],
  ];
  return entries.map(([section, label], at) =>
    html(
      'button',
      {
        id: `tab-${at}`,
        'aria-current': section === current && 'page',
        onclick: () => context.go(section),
      },
      label,
    ),
  );
}

export function masthead({ title, topics, documents, hasText }: ReportData): Child[] {
  return [
    html('h1', {}, html('bdi', {}, title)),
    html(
      'p.note',
      {},
      `${counted(topics.length, 'topic')} in ${counted(documents, 'document')}`,
      hasText && ' · Holds excerpts of the documents',
    ),
  ];
}

export function disclosure({ hasText, charts }: ReportData): string {
  const names = charts.map(({ name }) => `“${name}”`).join(', ');
  return (
    `This report holds ${hasText ? 'excerpts' : 'word counts'} and ids of some documents, and the ` +
    `words that the model knows, so share it as you would the documents. It holds ` +
    `${names ? `averages by ${names} and no other column` : 'no other column'}. Made with spectral-lda.`
  );
}
