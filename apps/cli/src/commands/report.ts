import type { Command } from 'commander';
import { checkDestinations, isStandardOutput, save, saveOrPrint } from '../files/destinations.ts';
import { findInputs } from '../files/inputs.ts';
import { readModel } from '../files/model.ts';
import { addInputOptions, type InputFlags } from '../options/input.ts';
import { path } from '../options/parsers.ts';
import { addReportOptions, columnsOf, type ReportFlags, titleOf } from '../options/report.ts';
import { addRunOptions, type RunFlags } from '../options/run.ts';
import { type Session, withSession } from '../session.ts';
import { describeColumn, describeTally } from '../terminal/summaries.ts';

interface Flags extends InputFlags, ReportFlags, RunFlags {
  readonly out: string;
}

/** report.html has prevalence.csv beside it, as in a fit's folder; any other name is a prefix. */
function prevalencePathFor(out: string): string {
  return `${out.replace(/\.html?$/i, '')}.prevalence.csv`.replace(
    /(^|[\\/])report\.(prevalence\.csv)$/,
    '$1$2',
  );
}

async function runReport(
  modelPath: string,
  paths: readonly string[],
  flags: Flags,
  session: Session,
): Promise<void> {
  const { out } = flags;
  const { model, path } = await readModel(modelPath);
  const inputs = findInputs(paths, flags, session);
  const wanted = columnsOf(flags);
  const table = wanted.length > 0 && !isStandardOutput(out) ? prevalencePathFor(out) : undefined;
  const outputs = table ? [out, table] : [out];
  checkDestinations(outputs, [path, ...inputs.paths]);

  const { buildReport, prevalenceCsv, renderReportHtml, settleColumns } = await import(
    'spectral-lda/report'
  );
  const input = await inputs.open({ model, again: wanted.length > 0 });
  const columns = await settleColumns(input, wanted, session.work);
  const options = { ...session.work, columns, title: titleOf(flags, paths) };
  const { report, prevalence, tally } = await buildReport(model, input, options);
  const page = [Buffer.from(renderReportHtml(report))];
  if (table) await save({ [out]: page, [table]: prevalenceCsv(prevalence) });
  else if (!(await saveOrPrint(out, page))) return;
  session.say([
    ...inputs.takeNotes(),
    ...describeTally(tally),
    ...prevalence.flatMap(describeColumn),
    ...(isStandardOutput(out) ? [] : [`Wrote ${outputs.join(' and ')}.`]),
  ]);
}

export function defineReport(program: Command): void {
  const command = program
    .command('report')
    .summary('write the report of a model on some documents')
    .description(
      'Writes one HTML file that works offline; with columns to chart, also their figures as CSV.',
    )
    .argument('<model>', 'the model.npz of a fit, or its folder')
    .requiredOption('-o, --out <file>', 'the HTML file to write; - is standard output', path)
    .action((model, paths, flags) =>
      withSession(flags, (session) => runReport(model, paths, flags, session)),
    );
  addInputOptions(command);
  addReportOptions(command);
  addRunOptions(command);
}
