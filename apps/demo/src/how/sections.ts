import type { Matrix } from '@spectral-lda/core';
import { type Child, counted, html, percent, whole } from '@spectral-lda/report/view';
import { duration } from '../page/elements.ts';
import type { Explanation } from './explain.ts';
import {
  errorChart,
  figure,
  heatmap,
  labelled,
  largestOf,
  rowBars,
  spectrum,
  topicPanel,
} from './pictures.ts';

interface Section {
  readonly title: string;
  /** The package that does it. */
  readonly by?: string;
  readonly formula: string;
  readonly text: string;
  readonly pictures: Child;
}

function countsSection({ size, tokens, labels, counts, errors }: Explanation): Section {
  const filled = percent(size.entries / (size.documents * size.terms));
  return {
    title: 'Counts',
    by: errors ? 'core' : 'text',
    formula: `C: ${whole(size.documents)} × ${whole(size.terms)}`,
    text: `Each document ${errors ? 'is drawn from the planted topics as' : 'becomes'} a count of its words; their order is forgotten. There are ${counted(tokens, 'word')} in all, and only ${filled} of the table is not zero.`,
    pictures: figure(
      `${counted(labels.length, 'term')} in ${counted(counts.columns, 'document')} from across the corpus. A stronger colour is a higher count.`,
      labelled(
        labels,
        heatmap(counts, 'Counts of terms in documents', Math.min(4, largestOf(counts))),
      ),
    ),
  };
}

function momentsSection({ size, labels, first, second }: Explanation): Section {
  return {
    title: 'Moments',
    by: 'moments',
    formula: 'H₂ = Σ αᵢ βᵢ⊗βᵢ',
    text: `How often words, pairs and triples share a document is all that the method uses. Once chance meetings are taken out, the pairs are a sum with one part a topic. The ${whole(size.terms)}² table is never built: the next stage only multiplies by it.`,
    pictures: html(
      'div.pair',
      {},
      figure("M₁: each term's share of all words.", labelled(labels, rowBars(first))),
      figure(
        'H₂ for the same terms both ways, evened out for frequency. The blocks are topics.',
        labelled(labels, heatmap(second, 'The second moment', largestOf(second) / 2)),
      ),
    ),
  };
}

function whiteningSection({ k, size, eigenvalues, whitened }: Explanation): Section {
  return {
    title: 'Whitening',
    by: 'whitening',
    formula: 'WᵀH₂W = I',
    text: `The top eigenvectors of H₂ span the topics. Scaled, they take ${whole(size.terms)} dimensions down to ${k}, in which the topics stand at right angles. Which way they point is still unknown.`,
    pictures: html(
      'div.pair.wide-first',
      {},
      figure(
        `The largest eigenvalues. The ${k} in blue are kept; the last of them is ${eigenvalues[k - 1].toPrecision(2)}.`,
        spectrum(eigenvalues, k),
      ),
      figure('WᵀH₂W, as computed.', heatmap(whitened, 'The whitened second moment')),
    ),
  };
}

function tensorSection({ k, before, after, steps, unexplained }: Explanation): Section {
  const slices = (matrices: Matrix[], name: string): HTMLElement =>
    html(
      'div.slices',
      {},
      matrices.map((slice, i) => heatmap(slice, `Slice ${i + 1} ${name}`)),
    );
  return {
    title: 'Decomposition',
    by: 'tensor',
    formula: 'H₃(W,W,W) = Σ λᵢ νᵢ⊗νᵢ⊗νᵢ',
    text: `Triples settle the directions. Whitened, they make a cube of ${k}×${k}×${k}, and power iteration turns it until its weight lies on the diagonal. That took ${counted(steps, 'step')}, and left ${percent(unexplained ** 2)} of the sum of squares off it.`,
    pictures: [
      figure(
        `Before: the first ${counted(before.length, 'slice')} of the cube, each on its own scale. Orange is negative.`,
        slices(before, 'before'),
      ),
      figure('After: in the basis ν, each slice has one spot, λᵢ.', slices(after, 'after')),
    ],
  };
}

function recoverySection({ topics, clipped, errors }: Explanation): Section {
  const after = errors
    ? 'A tick marks the planted value.'
    : 'Real text follows the model only roughly, so the other view goes on to refine such a start.';
  return {
    title: 'Recovery',
    by: 'recovery',
    formula: 'αᵢ = λᵢ⁻²,  βᵢ = λᵢ (Wᵀ)† νᵢ',
    text: `Undoing the whitening turns each direction into a topic β, and each weight into its share α. Of a topic's mass, ${percent(clipped)} came out negative and was set to zero. ${after}`,
    pictures: html('ol.recovered', {}, topics.map(topicPanel)),
  };
}

function errorSection({ errors, size }: Explanation): Section | undefined {
  const here = errors?.find(({ documents }) => documents === size.documents);
  if (!errors || !here) return undefined;
  return {
    title: 'The error falls as documents are added',
    formula: 'error ∝ 1/√documents',
    text: `Four times the documents about halve the error. With ${whole(size.documents)} documents, a topic is ${here.topics.toFixed(3)} from its truth, and α is ${here.alpha.toFixed(3)} from its own.`,
    pictures: figure(
      'L1 distance from the truth against documents, on logarithmic scales.',
      errorChart(errors, size.documents),
    ),
  };
}

function card(
  { title, by, formula, text, pictures }: Section,
  stage?: number,
  time?: number,
): HTMLElement {
  const number = stage !== undefined && html('span.badge', {}, String(stage));
  const credit =
    time !== undefined &&
    html('p.note', {}, `${duration(time)} in `, html('code', {}, `@spectral-lda/${by}`));
  return html(
    'section.step',
    {},
    html(
      'div',
      {},
      html('h2', {}, number, title),
      html('p.formula', {}, formula),
      html('p', {}, text),
      credit,
    ),
    html('div.pictures', {}, pictures),
  );
}

export function drawSections(run: Explanation): Child {
  const stages = [countsSection, momentsSection, whiteningSection, tensorSection, recoverySection];
  const errors = errorSection(run);
  return [errors && card(errors), stages.map((of, i) => card(of(run), i + 1, run.milliseconds[i]))];
}
