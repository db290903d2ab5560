import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { ROOT } from '../src/workspace.ts';
import { installInNewProject } from './project.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** A user's project, in which every tarball is installed. */
    project: string;
  }
}

export default function setup({ provide }: TestProject): () => void {
  const folder = join(ROOT, 'tarballs');
  const project = installInNewProject(readdirSync(folder).map((file) => join(folder, file)));
  provide('project', project);
  return () => rmSync(project, { recursive: true });
}
