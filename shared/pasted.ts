import type { PresetId } from './contract/models';
import { Problem } from './notice';
import { presetIds, presets } from './presets';
import type { MessageKey, Params } from './text';

const LOCAL_HOST =
  /^(localhost|.+\.(localhost|local|lan|internal)|[^.:]+|\[::1\]|(127|10|0)(\.\d+){3}|(192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})$/;
const HOST_LIKE = /^(localhost|[^/]+(\.(\p{L}+|\d{1,3})|:\d+))([/?#]|$)/iu;
const ROUTE = /(\/(chat\/completions|completions|responses|messages|models))?\/?$/i;
const OLLAMA_ROUTE = /\/api\/(chat|generate|tags|ps|show|version|pull|embed|embeddings)$/i;
const OLLAMA_HOST = /:11434$|^ollama\.com$/;
const AZURE_HOST = /\.(openai|cognitiveservices|services\.ai)\.azure\.(com|us|cn)$/;
/** `NAME=value`, as an `.env` file or a shell has it. A key may itself end in `=`. */
const ASSIGNMENT = /^(?:export\s+|set\s+|\$env:)?([a-z][\w.-]*)\s*=(?!=)\s*(.*?)(?:\s+#.*|;)?$/i;
const VARIABLE_NAME = /_|key|token|url/i;

function refuse(key: MessageKey, params?: Params): never {
  throw new Problem({ message: { key, params } });
}

/** Without invisible characters, full-width forms, and the spaces and quotes around it. */
function tidy(pasted: string): string {
  return pasted
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^["'`“‘<](.*)["'`”’>]$/s, '$1')
    .trim();
}

/** The value alone, where it was pasted with its variable's name. */
function valueIn(pasted: string): string {
  const text = tidy(pasted);
  const [, name = '', value = ''] = ASSIGNMENT.exec(text) ?? [];
  const named = value ? VARIABLE_NAME.test(name) : /^[A-Z\d_]+_(KEY|TOKEN)$/.test(name);
  if (named && !value) refuse('models.key.noValue');
  return named ? tidy(value) : text;
}

function parseAddress(text: string): URL {
  const hasScheme = /^[a-z][a-z\d+.-]*:\/\//i.test(text);
  if (/\s/.test(text) || /^https?(:\/?[^/]|\/\/)/i.test(text)) refuse('models.address.invalid');
  // Without this, a key in the wrong field would be saved, and looked up as a host name.
  if (!hasScheme && !HOST_LIKE.test(text)) refuse('models.address.invalid');
  const port = /^(?:\w+:\/\/)?[^/:@[]+:([^/?#@]+)(?:[/?#]|$)/.exec(text)?.[1];
  if (port && !(/^\d+$/.test(port) && +port > 0 && +port < 65_536)) refuse('models.address.port');
  try {
    const url = new URL(hasScheme ? text : `http://${text}`);
    return hasScheme || LOCAL_HOST.test(url.hostname) ? url : new URL(`https://${text}`);
  } catch {
    return refuse('models.address.invalid');
  }
}

/** On this machine or the home network. */
export function isLocalAddress(address: string): boolean {
  return address !== '' && LOCAL_HOST.test(new URL(address).hostname);
}

function addressesAt(preset: PresetId, origin: string): string[] {
  return presets[preset].addresses.filter((address) => new URL(address).origin === origin);
}

/** The provider that runs this address. A local port proves nothing, so it is `custom`. */
export function hostedPreset(address: string): PresetId {
  const { origin } = new URL(address);
  return presetIds.find((id) => !presets[id].local && addressesAt(id, origin).length > 0) ?? 'custom';
}

/** Where a service that has an API of its own also speaks OpenAI's. */
function compatiblePath(url: URL, path: string): string | undefined {
  const azure =
    AZURE_HOST.test(url.hostname) || (url.searchParams.has('api-version') && /\/openai(\/|$)/.test(path));
  if (azure) return `${/^(.*?)\/openai(\/|$)/.exec(path)?.[1] ?? ''}/openai/v1`;
  if (OLLAMA_ROUTE.test(path)) return path.replace(OLLAMA_ROUTE, '/v1');
  return path === '/api' && OLLAMA_HOST.test(url.host) ? '/v1' : undefined;
}

/** Azure's address names a deployment, which is the model's id. */
export function modelInAddress(pasted: string): string | undefined {
  return /\/openai\/deployments\/([\w.-]+)/.exec(pasted)?.[1];
}

/**
 * The base address that a pasted one means. Throws a Problem where it has no single meaning.
 * The `saved` address means itself, even if it has no `/v1`.
 */
export function mendAddress(pasted: string, saved?: string): string {
  const text = valueIn(pasted);
  if (!text) refuse('models.address.empty');
  if (text === saved) return saved;
  const url = parseAddress(text);
  if (!/^https?:$/.test(url.protocol)) refuse('models.address.invalid');
  const path = url.pathname.replace(/\/+/g, '/').replace(ROUTE, '');
  const [known] = addressesAt(hostedPreset(url.origin), url.origin);

  const site = Object.values(presets).find(({ sites }) =>
    sites?.includes(url.hostname.replace(/^www\./, '')),
  );
  if (site && !(known && (path === '' || path.startsWith('/api/')))) {
    refuse('models.address.site', { address: known ?? site.addresses[0] ?? '' });
  }
  const compatible = compatiblePath(url, path);
  if (compatible) url.searchParams.delete('api-version');
  if (url.username || url.password || url.search) refuse('models.address.extras');
  if (compatible ?? path) return url.origin + (compatible ?? path);
  const namedRoute = /completions\/*$/i.test(url.pathname);
  return known ?? (namedRoute ? url.origin : `${url.origin}/v1`);
}

/** The key that a pasted one means; empty for none. A refusal never quotes it. */
export function mendKey(pasted: string): string {
  if (/=.*[\r\n]+.*\w=[^=\s]/.test(pasted)) refuse('models.key.invalid');
  const key = tidy(valueIn(pasted).replace(/^(authorization:\s*)?bearer(\s+|$)/i, '')).replace(/[\r\n]/g, '');
  if (/^https?:\/\//i.test(key)) refuse('models.key.isAddress');
  if (/\*{3}|\.{3}|•/.test(key)) refuse('models.key.masked');
  if (/[^!-~]/.test(key)) refuse('models.key.invalid');
  return key;
}
