import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { prepare } from 'spectral-lda';
import type { Comparison } from 'spectral-lda/analysis';
import { checkDestinations, save } from '../files/destinations.ts';
import { findInputs } from '../files/inputs.ts';
import { addFittingOptions, type FittingFlags } from '../options/fitting.ts';
import { addInputOptions, type InputFlags } from '../options/input.ts';
import { collectList, path } from '../options/parsers.ts';
import { addRunOptions, type RunFlags } from '../options/run.ts';
import { addTextOptions, type TextFlags, textOptionsOf } from '../options/text.ts';
import { type Session, withSession } from '../session.ts';
import { print } from '../terminal/streams.ts';
import { describePrepared } from '../terminal/summaries.ts';
import { tableLines } from '../terminal/table.ts';

/** A range with no step is tried at about this many places. */
const PLACES = 10;

interface Flags extends InputFlags, TextFlags, FittingFlags, RunFlags {
  readonly k?: readonly number[];
  readonly out?: string;
}

function parseKs(text: string, earlier: readonly number[] = []): number[] {
  const items = collectList(text);
  const ks = (items.length > 0 ? items : ['']).flatMap((item) => {
    const [, from, to = from, given] = /^(\d{1,3})(?:-(\d{1,3})(?::(\d+))?)?$/.exec(item) ?? [];
    const [least, most] = [Number(from), Number(to)];
    const step = given ? Number(given) : Math.max(1, Math.round((most - least) / (PLACES - 1)));
    if (!(least >= 1 && most >= least && step >= 1))
      throw new InvalidArgumentError(
        'Give numbers such as 5,10,20, or a range such as 5-50 or 5-50:5.',
      );
    const length = Math.ceil((most - least) / step);
    return [...Array.from({ length }, (_, i) => least + i * step), most];
  });
  return [...earlier, ...ks];
}

function comparisonLines({
  k: chosen,
  scores,
  eigenvalues,
  floor,
  baseline,
}: Comparison): string[] {
  const rows = scores.map(({ k, perplexity, npmi, exclusivity }) => [
    String(k),
    ((eigenvalues[k - 1] ?? 0) / floor).toFixed(2),
    perplexity?.toFixed(1) ?? '-',
    npmi.toFixed(3),
    exclusivity.toFixed(3),
    k === chosen ? '<- automatic choice' : '',
  ]);
  const header = ['k', 'Signal/noise', 'Perplexity', 'NPMI', 'Exclusivity', ''];
  const none = [
    'none',
    '',
    baseline.perplexity?.toFixed(1) ?? '-',
    baseline.npmi.toFixed(3),
    '',
    '',
  ];
  return tableLines([header, none, ...rows], [5]);
}

async function runSelect(paths: readonly string[], flags: Flags, session: Session): Promise<void> {
  const { k: ks, refine, alpha0, seed, sampleEntries, out } = flags;
  const { work, say, warn } = session;
  const inputs = findInputs(paths, flags, session);
  const files =
    out === undefined ? [] : ['select.csv', 'select.svg'].map((name) => join(out, name));
  checkDestinations(files, inputs.paths);
  const { compareK, comparisonCsv, comparisonSvg } = await import('spectral-lda/analysis');
  const prepared = await prepare(await inputs.open(), { ...(await textOptionsOf(flags)), ...work });
  say([...inputs.takeNotes(), ...describePrepared(prepared)]);

  const comparison = await compareK(prepared, { ks, refine, alpha0, seed, sampleEntries, ...work });
  const [table, plot] = files;
  if (table)
    await save({
      [table]: comparisonCsv(comparison),
      [plot]: [Buffer.from(comparisonSvg(comparison))],
    });
  say(['']);
  print(`${comparisonLines(comparison).join('\n')}\n`);
  say([
    '',
    'Lower perplexity is better, as are higher NPMI and exclusivity. Signal/noise under 1 is noise.',
    `Without -k, fit takes ${comparison.k}. ${comparison.reason}`,
    table ? `Wrote ${table} and ${plot}.` : 'Add --out FOLDER for this table as CSV, and a plot.',
  ]);
  const missing = ks?.filter((k) => !comparison.scores.some((score) => score.k === k)) ?? [];
  if (missing.length > 0) warn([`The documents do not support ${missing.join(', ')} topics.`]);
}

export function defineSelect(program: Command): void {
  const command = program
    .command('select')
    .summary('compare numbers of topics')
    .description('Scores several numbers of topics, and says which one fit would choose.')
    .option(
      '-k <numbers>',
      'such as 5,10,20 or 5-50 or 5-50:5 (default: around the automatic choice)',
      parseKs,
    )
    .option('-o, --out <folder>', 'where to write select.csv and select.svg', path)
    .action((paths, flags) => withSession(flags, (session) => runSelect(paths, flags, session)));
  addInputOptions(command);
  addTextOptions(command);
  addFittingOptions(command);
  addRunOptions(command);
}
