import { parseState } from '../mods/communicationmod/json';
import { MAX_JSON_LENGTH, tooLargeJson } from '../platform/json';

/** No text within the limit of characters takes more in UTF-8. */
const MAX_STATE_BYTES = 3 * MAX_JSON_LENGTH;

/** One state of a file. `read` throws if its text is not JSON. */
export interface SavedState {
  line: number;
  read(): unknown;
}

/** A record keeps its state under `state`, and the main mod's replies theirs under `data`. */
function unwrap(value: unknown): unknown {
  const { state, ok, data } = (value ?? {}) as { state?: unknown; ok?: unknown; data?: unknown };
  if (ok === true && data) return unwrap(data);
  return state && typeof state === 'object' ? state : value;
}

const [LF, CR, SPACE, QUOTE, BACKSLASH, COMMA] = [0x0a, 0x0d, 0x20, 0x22, 0x5c, 0x2c];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/** A place in a file's bytes, which knows its line. */
class Reader {
  at = 0;
  line = 1;

  constructor(private readonly bytes: Buffer) {}

  get byte(): number | undefined {
    return this.bytes[this.at];
  }

  get atLineEnd(): boolean {
    return this.byte === LF || this.byte === CR || this.byte === undefined;
  }

  step(): void {
    const byte = this.bytes[this.at++];
    if (byte === LF || (byte === CR && this.byte !== LF)) this.line++;
  }

  skipLine(): void {
    while (!this.atLineEnd) this.at++;
  }

  /** Blanks out fences and comments too, which come with text pasted from a bug report. */
  skipSpace(): void {
    for (let start = this.at; this.byte !== undefined; start = this.at) {
      if (this.byte <= SPACE) this.step();
      else if (/^(```|\/\/|#)/.test(this.bytes.toString('latin1', start, start + 3))) {
        this.skipLine();
        this.bytes.fill(' ', start, this.at);
      } else return;
    }
  }

  /** To the end of one JSON value, or of the file if it is cut off. */
  skipValue(): void {
    let depth = 0;
    do {
      const { byte } = this;
      if (byte === LF || byte === CR) this.skipSpace();
      else this.at++;
      if (byte === OPEN_LIST || byte === OPEN_OBJECT) depth++;
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
      else if (byte === QUOTE) this.skipString();
    } while (this.byte !== undefined && (depth > 0 || (this.byte > SPACE && !this.atValueEnd)));
  }

  private get atValueEnd(): boolean {
    return this.byte === COMMA || this.byte === CLOSE_LIST;
  }

  private skipString(): void {
    for (let escaped = false; !this.atLineEnd && (escaped || this.byte !== QUOTE); this.at++)
      escaped = !escaped && this.byte === BACKSLASH;
    if (this.byte === QUOTE) this.at++;
  }

  /** The state that `skip` passes over. */
  take(skip: () => void): SavedState {
    const { at: start, line } = this;
    skip();
    const text = this.bytes.subarray(start, this.at);
    const read = (): unknown => {
      if (text.length > MAX_STATE_BYTES) throw tooLargeJson();
      return unwrap(parseState(text.toString().trimEnd().replace(/,$/, '')));
    };
    return { line, read };
  }
}

function* listedStates(reader: Reader): Generator<SavedState> {
  reader.step();
  for (reader.skipSpace(); reader.byte !== undefined && reader.byte !== CLOSE_LIST; reader.skipSpace()) {
    if (reader.byte === COMMA) reader.step();
    else yield reader.take(() => reader.skipValue());
  }
  reader.step();
}

/** The states in one JSON value, in an array of them, or in JSON Lines, one at a time. It changes `bytes`. */
export function* splitStates(bytes: Buffer): Generator<SavedState> {
  const reader = new Reader(bytes);
  // Once a line is known to be cut off, the file is JSON Lines and no state goes on to the next line.
  let linesOnly = false;
  for (reader.skipSpace(); reader.byte !== undefined; reader.skipSpace()) {
    const { at, line } = reader;
    const opening = bytes.toString('latin1', at, at + 200);
    if (/^\[\s*([[\]{/#]|$)/.test(opening)) {
      yield* listedStates(reader);
      continue;
    }
    if (!linesOnly && reader.byte === OPEN_OBJECT) {
      const state = reader.take(() => reader.skipValue());
      const cutOff = reader.line > line && !/^\{\s*[\r\n]/.test(opening) && !isReadable(state);
      if (!cutOff) {
        if (reader.byte === COMMA) reader.step();
        yield state;
        continue;
      }
      linesOnly = true;
      Object.assign(reader, { at, line });
    }
    yield reader.take(() => reader.skipLine());
  }
}

function isReadable(state: SavedState): boolean {
  try {
    state.read();
    return true;
  } catch {
    return false;
  }
}
