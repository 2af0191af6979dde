// The one reader of the STS2 AI Agent mod's `settings.json`.
import { parse } from 'lossless-json';
import { parseJson } from '../../platform/json';
import { decodeText } from '../../platform/text-file';
import { withoutComments } from '../../storage/json-in';
import { isObject, type JsonObject, readBytes } from './files';

/** Takes the comments and trailing commas of a file edited by hand, and keeps numbers exact. Throws if damaged. */
export function parseModSettings(bytes: Uint8Array): JsonObject {
  const text = withoutComments(decodeText(bytes));
  if (!isObject(parseJson(text))) throw new SyntaxError('The settings are not an object.');
  return parse(text, null, { onDuplicateKey: ({ newValue }) => newValue }) as JsonObject;
}

/** As the file spells them. One that is missing or damaged has none. */
export async function readModSettings(path: string): Promise<JsonObject> {
  try {
    const bytes = await readBytes(path);
    return bytes ? parseModSettings(bytes) : {};
  } catch {
    return {};
  }
}

/** The mod reads names without case. */
export function modSetting(settings: JsonObject, name: string): unknown {
  return Object.entries(settings).findLast(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}
