import { z } from 'zod';
import { command, noInput, returns } from './define';

export interface DiagnosticsPreview {
  /** The short report, which is also the zip's first file. */
  report: string;
  files: { name: string; text: string }[];
}

export const diagnosticsCommands = {
  'diagnostics.preview': command(z.object({ withChat: z.boolean() }), returns<DiagnosticsPreview>()),
  /** The files of the last preview as a zip, in base64. */
  'diagnostics.zip': command(noInput, returns<string>()),
};
