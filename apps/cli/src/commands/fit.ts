import { type Command, Option } from 'commander';
import { cautionsOf, type FitOptions, fit, keepingSeeds, prepare, type Seeds } from 'spectral-lda';
import { findInputs } from '../files/inputs.ts';
import { openResultsFolder } from '../files/results.ts';
import { addFittingOptions, type FittingFlags } from '../options/fitting.ts';
import { addInputOptions, type InputFlags } from '../options/input.ts';
import { path, wholeNumber } from '../options/parsers.ts';
import { addReportOptions, columnsOf, type ReportFlags, titleOf } from '../options/report.ts';
import { addRunOptions, type RunFlags } from '../options/run.ts';
import { collectSeeds } from '../options/seeds.ts';
import { addTextOptions, type TextFlags, textOptionsOf } from '../options/text.ts';
import { type Session, withSession } from '../session.ts';
import { describePrepared } from '../terminal/summaries.ts';
import { topicLines } from '../terminal/topics.ts';

interface Flags
  extends InputFlags,
    TextFlags,
    FittingFlags,
    ReportFlags,
    RunFlags,
    Pick<FitOptions, 'k'> {
  readonly out: string;
  readonly modelOnly?: boolean;
  readonly seedWords?: Seeds;
}

async function runFit(paths: readonly string[], flags: Flags, session: Session): Promise<void> {
  const { k, refine, alpha0, seed, sampleEntries, out, modelOnly } = flags;
  const fitting = { k, seeds: flags.seedWords, refine, alpha0, seed, sampleEntries };
  const { work, say, warn } = session;
  let columns = columnsOf(flags);
  const inputs = findInputs(paths, flags, session);
  const plan = { modelOnly, prevalence: columns.length > 0 };
  const folder = openResultsFolder(out, plan, inputs.paths, session);

  const textOptions = await textOptionsOf(flags);
  const input = await inputs.open({ again: !modelOnly });
  say(inputs.takeNotes());
  const prepared = await prepare(input, keepingSeeds({ ...textOptions, ...fitting, ...work }));
  say([...inputs.takeNotes(), ...describePrepared(prepared)]);
  if (input.kind === 'counts' && !input.vocabulary) {
    say(['The terms are shown as column numbers from 0; --vocab gives them their names.']);
  }
  if (plan.prevalence) {
    columns = await (await import('spectral-lda/report')).settleColumns(input, columns, work);
  }

  const model = await fit(prepared, { ...fitting, ...work });
  const { selection } = model.diagnostics;
  if (selection) say([`Chose k = ${model.alpha.length}. ${selection.reason}`]);
  const options = { prepared, columns, title: titleOf(flags, paths) };
  const written = await folder.write(model, modelOnly ? undefined : input, options);
  say(['', ...topicLines(model), '', ...written]);
  warn(cautionsOf(model));
}

export function defineFit(program: Command): void {
  const modelOnly = new Option('--model-only', 'write model.npz alone');
  const command = program
    .command('fit')
    .summary('find the topics of some documents')
    .description('Finds topics, and writes model.npz, topics.csv, documents.csv and report.html.')
    .requiredOption('-o, --out <folder>', 'where to write the results', path)
    .option('-k <n>', 'the number of topics (default: chosen from the data)', wholeNumber(1))
    .option(
      '--seed-words <name=words>',
      'form a topic around words, such as Sport=goal,match; repeat for more',
      collectSeeds,
    )
    .addOption(modelOnly.conflicts(['timeColumn', 'groupColumn', 'numberColumn', 'title']))
    .action((paths, flags) => withSession(flags, (session) => runFit(paths, flags, session)));
  addInputOptions(command);
  addTextOptions(command);
  addFittingOptions(command);
  addReportOptions(command);
  addRunOptions(command);
}
