import { fileURLToPath } from 'node:url';
import { preview } from 'vite';
import { ISOLATION_HEADERS } from '../isolation.ts';

export interface Site {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the production build from a sub-path on loopback, as a static host would. */
export async function serveSite(isolated: boolean): Promise<Site> {
  const server = await preview({
    configFile: false,
    root: fileURLToPath(new URL('..', import.meta.url)),
    base: '/some/folder/',
    appType: 'mpa',
    preview: { host: '127.0.0.1', port: 0, headers: isolated ? ISOLATION_HEADERS : {} },
  });
  return { url: server.resolvedUrls?.local[0] ?? '', close: () => server.close() };
}
