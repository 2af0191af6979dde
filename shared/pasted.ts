import type { PresetId } from './contract/models';
import { Problem } from './notice';
import { presetIds, presets } from './presets';
import type { MessageKey, Params } from './text';

const LOCAL_HOST =
  /^(localhost|.+\.(localhost|local|lan|internal)|[^.:]+|\[::1\]|(127|10|0)(\.\d+){3}|(192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})$/;
const HOST_LIKE = /^(localhost|[^/]+(\.(\p{L}+|\d{1,3})|:\d+))([/?#]|$)/iu;
const ROUTE = /(\/(chat\/completions|completions|responses|models))?\/?$/i;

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

function parseAddress(text: string): URL {
  const hasScheme = /^[a-z][a-z\d+.-]*:\/\//i.test(text);
  if (/\s/.test(text) || /^https?(:\/?[^/]|\/\/)/i.test(text)) refuse('models.address.invalid');
  // Without this, a key in the wrong field would be saved, and looked up as a host name.
  if (!hasScheme && !HOST_LIKE.test(text)) refuse('models.address.invalid');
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

/** The base address that a pasted one means. Throws a Problem where it has no single meaning. */
export function mendAddress(pasted: string): string {
  const text = tidy(pasted);
  if (!text) refuse('models.address.empty');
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
  if (url.username || url.password || url.search) refuse('models.address.extras');
  if (path) return url.origin + path;
  const namedRoute = /completions\/*$/i.test(url.pathname);
  return known ?? (namedRoute ? url.origin : `${url.origin}/v1`);
}

/** The key that a pasted one means; empty for none. A refusal never quotes it. */
export function mendKey(pasted: string): string {
  const key = tidy(tidy(pasted).replace(/^(authorization:\s*)?bearer(\s+|$)/i, '')).replace(/[\r\n]/g, '');
  if (/^https?:\/\//i.test(key)) refuse('models.key.isAddress');
  if (/\*{3}|\.{3}|•/.test(key)) refuse('models.key.masked');
  if (/[^!-~]/.test(key)) refuse('models.key.invalid');
  return key;
}
