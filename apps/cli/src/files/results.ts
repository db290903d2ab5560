import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { type FileContent, refuseFile } from '@spectral-lda/io/node';
import { type Input, type Model, modelChunks } from 'spectral-lda';
import type { ReportOptions } from 'spectral-lda/report';
import type { Session } from '../session.ts';
import { describeColumn } from '../terminal/summaries.ts';
import { checkDestinations, isAmong, save } from './destinations.ts';
import { MODEL_FILE } from './model.ts';

const [COMPANIONS, PREVALENCE] = [['topics.csv', 'documents.csv', 'report.html'], 'prevalence.csv'];

export interface ResultsFolder {
  /** Writes the model; given its documents, also the files that describe it. Returns what to tell. */
  write(model: Model, documents?: Input, options?: ReportOptions): Promise<string[]>;
}

/** Files of the model that was just replaced must not pass for the new one's, nor be lost. */
function retire(paths: readonly string[]): string[] {
  return paths.map((path) => {
    try {
      renameSync(path, `${path}.old`);
    } catch (error) {
      refuseFile('write', `${path}.old`, error);
    }
    return `Renamed ${path}, which described the earlier model, to ${path}.old.`;
  });
}

/** The folder for a model and its companions, checked before any work is done. */
export function openResultsFolder(
  folder: string,
  plan: { readonly modelOnly?: boolean; readonly prevalence?: boolean },
  inputs: readonly string[],
  { work }: Session,
): ResultsFolder {
  const pathOf = (name: string): string => join(folder, name);
  const planned = plan.modelOnly ? [] : [...COMPANIONS, ...(plan.prevalence ? [PREVALENCE] : [])];
  checkDestinations([MODEL_FILE, ...planned].map(pathOf), inputs);
  return {
    async write(model, documents, options) {
      const outputs =
        documents &&
        (await (
          await import('spectral-lda/report')
        ).createOutputs(model, documents, {
          ...work,
          ...options,
        }));
      const files: Record<string, FileContent> = {
        [MODEL_FILE]: modelChunks(model),
        ...outputs?.files,
      };
      const names = Object.keys(files);
      const stale = (existsSync(pathOf(MODEL_FILE)) ? [...COMPANIONS, PREVALENCE] : [])
        .filter((name) => !names.includes(name))
        .map(pathOf)
        .filter(
          (path) => existsSync(path) && ![path, `${path}.old`].some((p) => isAmong(p, inputs)),
        );
      await save(Object.fromEntries(names.map((name) => [pathOf(name), files[name]])));
      return [
        ...(outputs?.findings().prevalence.flatMap(describeColumn) ?? []),
        ...retire(stale),
        `Wrote ${names.join(', ')} in ${folder}.`,
        ...(outputs ? [`Open ${pathOf('report.html')} in a browser to explore the topics.`] : []),
      ];
    },
  };
}
