import type { Chart, Excerpt } from '../../data.ts';
import { labelOf, leadingTerms } from '../../naming.ts';
import { caveats, chartTitle, interval } from '../charts/bins.ts';
import { groupBars } from '../charts/group-bars.ts';
import { ceilingOf, timeline } from '../charts/timeline.ts';
import type { Context } from '../context.ts';
import { html, valueIn } from '../dom.ts';
import { counted, percent, whole } from '../format.ts';
import { badge, card, hueOf, note, table, topicButton, words } from '../parts.ts';
import { coherenceInWords } from '../plain-words.ts';
import { editing, topicOptions } from './editing.ts';
import { termsCard } from './terms.ts';

function excerptList(context: Context, excerpts: readonly Excerpt[]): HTMLElement {
  const items = excerpts.map(({ id, share, pieces }) =>
    html(
      'li',
      {},
      html('p.source', {}, html('bdi', {}, id), html('span', {}, `${percent(share)} this topic`)),
      html(
        'p.passage',
        { dir: 'auto', lang: context.data.diagnostics.language },
        pieces.map((piece, j) => (j % 2 ? html('mark', {}, piece) : piece)),
      ),
    ),
  );
  return html('ol.excerpts', {}, items);
}

function chartCard(chart: Chart, topic: number): HTMLElement {
  const figures = chart.bins.map((bin) => [
    html('bdi', {}, bin.label),
    whole(bin.documents),
    percent(bin.mean[topic]),
    interval(bin, topic),
  ]);
  return card(
    chartTitle(chart),
    chart.kind === 'time'
      ? timeline(chart, topic, ceilingOf(chart, topic), true)
      : groupBars(chart, topic),
    note(
      "The topic's average share as measured in these documents, with a 95% interval. ",
      caveats(chart),
    ),
    html(
      'details',
      {},
      html('summary', {}, 'Figures'),
      table(chartTitle(chart), [chart.name, 'Documents', 'Share', '95% interval'], figures),
    ),
  );
}

function heading(context: Context, topic: number): HTMLElement {
  const { share, leads, npmi } = context.data.topics[topic];
  const stability = context.data.diagnostics.stability?.[topic];
  return html(
    'div.heading',
    {},
    html('h2', { tabindex: -1 }, badge(topic), ' ', words(context, labelOf(context.data, topic))),
    note(
      `Expected to be ${percent(share)} of a document`,
      context.data.documents > 0
        ? `, and the largest topic in ${counted(leads, 'document')}. `
        : '.',
      context.data.documents > 0 && coherenceInWords(npmi),
      stability !== undefined &&
        ` ${percent(stability)} of them recur when the fit is repeated on resampled documents.`,
    ),
  );
}

function pager(context: Context, topic: number): HTMLElement {
  const { topics } = context.data;
  const open = (to: number): void => context.go(`topic-${(to + topics.length) % topics.length}`);
  const step = (id: string, arrow: string, to: number): HTMLElement =>
    html('button.control', { id, 'aria-label': `${id} topic`, onclick: () => open(to) }, arrow);
  return html(
    'div.pager',
    {},
    step('Previous', '←', topic - 1),
    html(
      'select.control',
      { id: 'topic', 'aria-label': 'Topic', onchange: (e: Event) => open(Number(valueIn(e))) },
      topicOptions(context, [...topics.keys()], topic),
    ),
    step('Next', '→', topic + 1),
  );
}

export function topicSection(context: Context, topic: number): HTMLElement {
  const { data } = context;
  const { excerpts, neighbours } = data.topics[topic];
  const near = neighbours.map(({ topic: other, similarity }) =>
    html(
      'li',
      {},
      topicButton(context, other),
      html('span.value', {}, `${percent(similarity)} alike`),
    ),
  );
  return html(
    'div',
    { '--hue': hueOf(context, topic) },
    html(
      'div.topic-head',
      {},
      heading(context, topic),
      data.topics.length > 1 && pager(context, topic),
    ),
    editing(context, topic),
    html(
      'div.columns.topic',
      {},
      html(
        'div.stack',
        {},
        termsCard(context, topic),
        data.charts.map((chart) => chart.bins.length > 0 && chartCard(chart, topic)),
        near.length > 0 && card('Similar topics', html('ul.links', {}, near)),
      ),
      card(
        'Documents',
        note(
          data.hasText
            ? 'Excerpts of the documents with the most of this topic, with its words highlighted.'
            : 'The commonest words of the documents with the most of this topic.',
        ),
        excerptList(context, excerpts),
      ),
    ),
  );
}

/** The topic in a few lines, for paper. */
export function topicDigest(context: Context, topic: number): HTMLElement {
  return html(
    'section.digest',
    { '--hue': hueOf(context, topic) },
    heading(context, topic),
    html('p', {}, words(context, leadingTerms(context.data, topic, 20).join(', '))),
    excerptList(context, context.data.topics[topic].excerpts.slice(0, 2)),
  );
}
