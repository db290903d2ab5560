import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked, type Token } from 'marked';
import { ROOT } from './workspace.ts';

/** Every Markdown file that git does not ignore, with its tokens at all depths. */
export function readPages(): { page: string; tokens: Token[] }[] {
  const command = 'git ls-files --cached --others --exclude-standard "*.md"';
  const pages = execSync(command, { cwd: ROOT, encoding: 'utf8' }).trim().split('\n');
  return pages.map((page) => {
    const tokens: Token[] = [];
    marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), 'utf8')), (token) => {
      tokens.push(token);
    });
    return { page, tokens };
  });
}
