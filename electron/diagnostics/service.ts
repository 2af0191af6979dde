import type { diagnosticsCommands, DiagnosticsPreview } from '#shared/contract/diagnostics';
import type { Seats } from '../play/seats';
import type { Core, Feature } from '../core/feature';
import { collectDiagnostics } from './collect';

export function createDiagnostics(core: Core, seats: Seats): Feature<typeof diagnosticsCommands> {
  // The last one asked for, even if an earlier one is finished later.
  let previewed: Promise<DiagnosticsPreview> | undefined;
  return {
    handlers: {
      'diagnostics.preview': ({ withChat }) => (previewed = collectDiagnostics(core, seats, withChat)),
      async 'diagnostics.zip'() {
        const { files } = await (previewed ?? collectDiagnostics(core, seats, false));
        const { zipSync, strToU8 } = await import('fflate');
        const zip = zipSync(Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)])));
        return Buffer.from(zip).toString('base64');
      },
    },
  };
}
