import { csvChunks } from '@spectral-lda/io';
import type { Command } from 'commander';
import { type Input, type Model, topTerms } from 'spectral-lda';
import type { Evaluation, TopicScores } from 'spectral-lda/analysis';
import { isStandardOutput, saveOrPrint } from '../files/destinations.ts';
import { actOnDocuments, type ScoringFlags } from '../files/model-and-input.ts';
import { path, wholeNumber } from '../options/parsers.ts';
import type { Session } from '../session.ts';
import { print } from '../terminal/streams.ts';
import { tableLines } from '../terminal/table.ts';
import { counted, percent } from '../terminal/text.ts';

interface Flags extends ScoringFlags {
  readonly terms: number;
  readonly stability?: number;
  readonly seed?: number;
}

type Column = [heading: string, scores: TopicScores];

function columnsOf({ npmi, umass, cv, exclusivity, stability }: Evaluation): Column[] {
  const all = { NPMI: npmi, UMass: umass, C_v: cv, Exclusivity: exclusivity, Stability: stability };
  return Object.entries(all).filter((column): column is Column => column[1] !== undefined);
}

function scoreLines(model: Model, evaluation: Evaluation): string[] {
  const columns = columnsOf(evaluation);
  const rows = topTerms(model, { count: 5 }).map((terms, topic) => [
    String(topic),
    ...columns.map(([, { perTopic }]) => perTopic[topic].toFixed(3)),
    model.topicNames?.[topic] || terms.map(({ term }) => term).join(', '),
  ]);
  const header = ['Topic', ...columns.map(([heading]) => heading), ''];
  const means = ['mean', ...columns.map(([, { mean }]) => mean.toFixed(3)), ''];
  const { heldOut, diversity, documents } = evaluation;
  return [
    ...tableLines([header, ...rows, means], [header.length - 1]),
    '',
    `Diversity: ${percent(diversity)} of the top terms are distinct.`,
    heldOut
      ? `Perplexity on ${counted(documents, 'document')}: ${heldOut.perplexity.toFixed(1)}, against ${heldOut.baseline.toFixed(1)} with no topics (lower is better).`
      : 'There is no perplexity, as no document has two known words.',
  ];
}

function scoresCsv(model: Model, evaluation: Evaluation): AsyncIterable<Uint8Array> {
  const { heldOut, diversity, missingTerms } = evaluation;
  const overall = {
    perplexity: heldOut?.perplexity,
    baseline_perplexity: heldOut?.baseline,
    diversity,
  };
  const rows = columnsOf(evaluation).flatMap(([heading, { perTopic, mean }]) => [
    ['all', '', heading.toLowerCase(), mean],
    ...Array.from(perTopic, (value, t) => [t, model.topicNames?.[t], heading.toLowerCase(), value]),
  ]);
  return csvChunks(
    ['topic', 'name', 'score', 'value'],
    [
      Object.entries(overall).map(([score, value]) => ['all', '', score, value]),
      rows,
      Array.from(missingTerms, (value, t) => [t, model.topicNames?.[t], 'missing_terms', value]),
    ],
  );
}

async function runEvaluate(
  model: Model,
  input: Input,
  flags: Flags,
  { work, say, warn }: Session,
): Promise<void> {
  const { terms: count, stability: resamples, seed, out } = flags;
  const { evaluate } = await import('spectral-lda/analysis');
  const evaluation = await evaluate(model, input, { count, resamples, seed, ...work });
  if (out) await saveOrPrint(out, scoresCsv(model, evaluation));
  if (!out || !isStandardOutput(out)) {
    say(['']);
    print(`${scoreLines(model, evaluation).join('\n')}\n`);
    if (out) say([`Wrote ${out}.`]);
  }
  const missing = evaluation.missingTerms.reduce((total, terms) => total + terms);
  if (missing > 0)
    say([`Coherence leaves out ${counted(missing, 'top term')} that these documents lack.`]);
  if (evaluation.isTrainingData)
    warn([
      'These are the documents that the model was fitted to, so its perplexity is too good. Give others for a fair figure.',
    ]);
}

export function defineEvaluate(program: Command): void {
  const command = program
    .command('evaluate')
    .summary('score a model on some documents')
    .description(
      "Prints perplexity beside its baseline, and each topic's coherence and exclusivity.",
    )
    .option('-n, --terms <n>', 'top terms to score', wholeNumber(2), 10)
    .option(
      '--stability <resamples>',
      'also refit to this many resamples, such as 5',
      wholeNumber(1),
    )
    .option(
      '--seed <n>',
      'decides the held-out words and the resamples (default: 1)',
      wholeNumber(0, 2 ** 32 - 1),
    )
    .option('-o, --out <file>', 'write the scores as CSV; - is standard output', path);
  actOnDocuments(command, runEvaluate);
}
