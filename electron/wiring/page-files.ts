import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

const types: Record<string, string> = {
  html: 'text/html; charset=utf-8',
  js: 'text/javascript',
  css: 'text/css',
  svg: 'image/svg+xml',
};

export interface PageFile {
  body: Buffer<ArrayBuffer>;
  headers: Record<string, string>;
}

/** A file of the built renderer. Nothing else has a name of this shape, so no path leads out of its folder. */
export async function readPageFile(bundles: string, path: string): Promise<PageFile | undefined> {
  const [name, extension = ''] = /^(?:assets\/)?[\w-]+\.(html|js|css|svg)$/.exec(path || 'index.html') ?? [];
  const type = types[extension];
  if (!name || !type) return undefined;
  const body = await readFile(join(bundles, 'renderer', name)).catch(() => undefined);
  return (
    body && {
      body,
      headers: {
        'content-type': type,
        // The page carries the rest of its policy itself; this part counts only in a header.
        'content-security-policy': "frame-ancestors 'none'",
        'referrer-policy': 'no-referrer',
        'x-content-type-options': 'nosniff',
      },
    }
  );
}
