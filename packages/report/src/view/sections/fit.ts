import type { KScores } from '../../data.ts';
import type { Context } from '../context.ts';
import { type Child, html } from '../dom.ts';
import { whole } from '../format.ts';
import { card, note, table } from '../parts.ts';
import { aboutDocuments, aboutFit, aboutK, aboutQuality, type Finding } from '../plain-words.ts';

function findingsCard(title: string, findings: readonly Finding[], extra?: Child): Child {
  const items = findings.map(({ text, caution }) =>
    html(caution ? 'li.caution' : 'li', {}, caution && html('b', {}, 'Take care. '), text),
  );
  return items.length > 0 && card(title, html('ul.findings', {}, items), extra);
}

function scoresTable(scores: readonly KScores[], chosen: number): Child {
  const rows = scores.map(({ k, perplexity, npmi }) => [
    k === chosen ? html('b', {}, `${k} (used)`) : String(k),
    perplexity === undefined ? '–' : whole(perplexity),
    npmi?.toFixed(3) ?? '–',
  ]);
  return [
    table('Scores by number of topics', ['Topics', 'Perplexity', 'Coherence'], rows),
    note('Lower perplexity predicts unseen words better. Higher coherence is easier to read.'),
  ];
}

export function fitSection({ data }: Context): HTMLElement {
  const { warnings = [], selection } = data.diagnostics;
  const scores = selection?.scores ?? [];
  return html(
    'div',
    {},
    html('h2', { tabindex: -1 }, 'About this model'),
    note(
      'The topics were found from word counts alone. Read their documents before relying on them.',
    ),
    html(
      'div.columns.fit',
      {},
      findingsCard(
        'Warnings',
        warnings.map((text) => ({ text, caution: true })),
      ),
      findingsCard('What went in', aboutDocuments(data)),
      findingsCard('How good the topics are', aboutQuality(data)),
      findingsCard(
        'How many topics',
        aboutK(data),
        scores.length > 0 && scoresTable(scores, data.topics.length),
      ),
      findingsCard('How the fit went', aboutFit(data)),
    ),
  );
}
