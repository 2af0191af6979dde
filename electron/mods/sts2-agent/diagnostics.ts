import type { ModDiagnostics } from '../game';

/** The lines of the mod's report that hold a version, a state's name or a count. The others may quote the chat. */
const NAMED_FIELDS = new Set(
  `mod_version instance_role play_phase stop_kind api mcp_enabled usage_known session_requests
  session_tokens`.split(/\s+/),
);

export function readDiagnostics(text: string): ModDiagnostics {
  // Events and settings follow the fields, and are all free text.
  const [head = ''] = text.split(/^events:/m, 1);
  const lines = [...head.matchAll(/^(\w+)=([\w.:/+-]{1,64})\r?$/gm)].filter(([, name]) =>
    NAMED_FIELDS.has(name!),
  );
  return { fields: Object.fromEntries(lines.map(([, name, value]) => [name, value])), text };
}
