import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import exported from '@jitl/quickjs-singlefile-cjs-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import { SCRIPT_LIMITS, STS_METHODS, type WorkerMessage } from './script-limits';

const { code, answers, answered } = workerData as {
  code: string;
  answers: MessagePort;
  answered: Int32Array;
};

const WASM_PAGE = 65_536;
const MAX_ARGUMENTS_LENGTH = 10_000;

/** Runs inside the sandbox, where `call`, `print` and `done` are all that reaches out. */
const PROGRAM = `(call, print, done, code) => {
  const show = (value) => (typeof value === 'string' ? value : value instanceof Error ? String(value) : JSON.stringify(value) ?? String(value));
  const method = (name) => async (...args) => {
    const { value, error } = JSON.parse(call(name, JSON.stringify(args)));
    if (error !== undefined) throw new Error(error);
    return value;
  };
  const sts = Object.fromEntries(${JSON.stringify(STS_METHODS)}.map((name) => [name, method(name)]));
  const log = (...values) => print(values.map(show).join(' '));
  Object.assign(globalThis, { sts, console: { log, info: log, warn: log, error: log } });
  (async () => {
    const result = await (async () => {}).constructor(code)();
    if (result !== undefined) log(result);
  })().then(() => done(), (error) => done(error instanceof Error ? String(error) : show(error ?? 'out of memory')));
}`;

const post = (message: WorkerMessage): void => parentPort?.postMessage(message);

async function run(): Promise<void> {
  // The engine's own count misses small allocations, so the limit is on its whole memory.
  const wasmMemory = new WebAssembly.Memory({ initial: 256, maximum: SCRIPT_LIMITS.memoryBytes / WASM_PAGE });
  // In the bundle this CommonJS default export comes wrapped, and the library would pass over the memory.
  const variant = (exported as { default?: typeof exported }).default ?? exported;
  const engine = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
  if (engine.getWasmMemory() !== wasmMemory) throw new Error('The sandbox has no memory limit.');
  const runtime = engine.newRuntime();
  const context = runtime.newContext();
  let deadline = performance.now() + SCRIPT_LIMITS.computeMs;
  let printed = 0;
  let outcome: string | undefined = 'The script waits for something that never comes.';
  runtime.setMaxStackSize(256 * 1024);
  runtime.setInterruptHandler(() => performance.now() > deadline);

  const call = context.newFunction('call', (method, json) => {
    const args = context.getString(json);
    if (args.length > MAX_ARGUMENTS_LENGTH)
      return context.newString('{"error":"The arguments are too long."}');
    const askedAt = performance.now();
    Atomics.store(answered, 0, 0);
    post({ type: 'call', method: context.getString(method), args });
    Atomics.wait(answered, 0, 0);
    deadline += performance.now() - askedAt;
    return context.newString(receiveMessageOnPort(answers)?.message as string);
  });
  const print = context.newFunction('print', (handle) => {
    if (printed > SCRIPT_LIMITS.outputLength) return;
    const text = context.getString(handle).slice(0, SCRIPT_LIMITS.outputLength + 1);
    printed += text.length + 1;
    post({ type: 'print', text });
  });
  const done = context.newFunction('done', (error) => {
    outcome = error && context.getString(error).slice(0, MAX_ARGUMENTS_LENGTH);
  });
  const program = context.unwrapResult(context.evalCode(PROGRAM));
  context.callFunction(program, context.undefined, call, print, done, context.newString(code));
  while (runtime.hasPendingJob() && performance.now() <= deadline) runtime.executePendingJobs(100);
  const late = performance.now() > deadline;
  post({
    type: 'done',
    error: late ? `The script computed for more than ${SCRIPT_LIMITS.computeMs / 1000} s.` : outcome,
  });
}

run().catch((error) => post({ type: 'done', error: String(error) }));
