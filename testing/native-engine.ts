// Vitest reaches every import through a getter, which makes the simulator several times slower. So the engine, and
// `shared/` with it, is built once for a test run and loaded by Node itself, as in the product.
import { readdirSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { build, normalizePath, type Plugin } from 'vite';

const root = resolve(import.meta.dirname, '..');
const outDir = join(root, '.test-build');
const FOLDERS = ['engine', 'shared'];

const isBuilt = (path: string): boolean =>
  FOLDERS.some((folder) => path.startsWith(`${folder}/`)) &&
  path.endsWith('.ts') &&
  !path.endsWith('.test.ts');

/** Vitest's global set-up. */
export async function setup(): Promise<void> {
  const input = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) =>
      normalizePath(join(folder, String(file))),
    ),
  ).filter(isBuilt);
  await build({
    root,
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: true,
      outDir,
      rolldownOptions: {
        input,
        output: { preserveModules: true, preserveModulesRoot: root, entryFileNames: '[name].js' },
      },
    },
  });
}

export const nativeEngine: Plugin = {
  name: 'native-engine',
  enforce: 'pre',
  async resolveId(source, importer, options) {
    const resolved = await this.resolve(source, importer, options);
    const path = resolved && normalizePath(relative(root, resolved.id));
    return path && isBuilt(path) ? normalizePath(join(outDir, path.replace(/\.ts$/, '.js'))) : resolved;
  },
};
