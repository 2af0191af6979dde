// The lint rule that keeps imports running one way between folders, type imports included.
import { dirname, join, relative, resolve, sep } from 'node:path';

/** From the top down. A folder may import only those after it. */
const LAYERS = [
  'electron/main.ts',
  'electron/preload.ts',
  'electron/desktop',
  'electron/cli',
  'electron/wiring',
  'electron/diagnostics',
  'electron/review',
  'electron/arena',
  'electron/mcp',
  'electron/teammate',
  'electron/chat',
  'electron/practice',
  'electron/play',
  'electron/runs',
  'electron/models',
  'electron/mods',
  'electron/core',
  'electron/storage',
  'electron/platform',
  'engine/review',
  'engine/orders',
  'engine/tactician',
  'engine/observe',
  'engine/game',
  'shared',
];
const root = resolve(import.meta.dirname, '..');

const isIn = (path, folder) => `${path}/`.startsWith(`${folder}/`);
const layerOf = (path) => LAYERS.findIndex((layer) => isIn(path, layer));

/** Both paths start at the project's root. */
export function mayImport(importer, imported) {
  if (imported === 'package.json') return true;
  if (isIn(importer, 'renderer')) return isIn(imported, 'renderer') || isIn(imported, 'shared');
  return layerOf(importer) >= 0 && layerOf(imported) >= layerOf(importer);
}

const downward = {
  create(context) {
    const importer = relative(root, context.filename).replaceAll(sep, '/');
    const check = ({ source }) => {
      const name = source?.value;
      if (typeof name !== 'string' || !/^[.#]/.test(name)) return;
      const imported = name[0] === '#' ? name.slice(1) : join(dirname(importer), name).replaceAll(sep, '/');
      if (!mayImport(importer, imported))
        context.report({
          node: source,
          message: `${imported} is not below this file in scripts/layers.mjs.`,
        });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};

export default { meta: { name: 'layers' }, rules: { downward } };
