#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { MOST_RUNS_IN_A_ROW, PRACTICE_ACTS } from '#shared/contract/play';
import { MOST_SEEDS } from '#shared/contract/arena';
import { EFFORTS } from '#shared/decision';
import { toNotice } from '#shared/notice';
import { type CharacterId, characterIds } from '#engine/game/player';
import type { Host } from '../platform/host';
import { homeFolder, nodeHost } from '../wiring/node-host';
import { VERSION } from '../platform/version';
import type { AdviseFlags } from './advise';
import type { ArenaFlags } from './arena';
import type { McpFlags } from './mcp';
import type { PlayFlags } from './play';
import type { PracticeFlags } from './practice';
import { printOnlyText } from './terminal';
import { dollarCap, EXIT, pricePair, progress, UsageError, wholeNumber } from './usage';

const host = (): Host => nodeHost(__dirname);
const finish = (exitCode: number): void => void (process.exitCode = exitCode);
const trimmed = (text: string): string => text.trim();

function practiceCharacter(text: string): CharacterId {
  const plain = text
    .trim()
    .toUpperCase()
    .replace(/^THE[ _]/, '');
  const found = characterIds.find((id) => id === plain);
  if (!found) throw new InvalidArgumentError(`Choose one of ${characterIds.join(', ')}.`);
  return found;
}

const effortOption = (): Option =>
  new Option('--effort <effort>', 'how long the tactician thinks').choices(EFFORTS);

const actsOption = (): Option =>
  new Option('--acts <n>', `a practice run ends after this act (default: ${PRACTICE_ACTS})`).argParser(
    wholeNumber(1, PRACTICE_ACTS),
  );

function withBudget(command: Command): Command {
  return command
    .option('--base-url <url>', 'an OpenAI-compatible endpoint; its key goes in SPIREMATE_API_KEY')
    .option('--max-requests <n>', 'the most requests of this invocation', wholeNumber(0))
    .option('--max-tokens <n>', 'the most tokens of this invocation', wholeNumber(0))
    .option('--max-dollars <n|none>', 'the most US dollars of this invocation', dollarCap)
    .option('--price <in,out>', 'US dollars for a million input and output tokens', pricePair)
    .option('--json', 'output for programs');
}

const program = new Command('spiremate')
  .description('Lets an AI play, advise or join you in Slay the Spire 2. With no command, opens the panel.')
  .version(VERSION)
  .exitOverride()
  .enablePositionalOptions()
  .option('--browser', 'serve the panel to a browser')
  .allowExcessArguments()
  .action(async ({ browser = false }: { browser?: boolean }, { args }: Command) => {
    if (args.length > 0) program.error(`error: unknown command '${args[0]}'. See spiremate --help.`);
    await (await import('./open')).openPanel({ browser }, __dirname);
  });

const subcommand = (name: string, description: string): Command =>
  program.command(name).description(description).allowExcessArguments(false);

withBudget(
  subcommand('play', 'play one run with no window')
    .requiredOption('--game <url|auto|practice>', 'the game to play', trimmed)
    .option(
      '--model <id>',
      "a saved model, or a model at --base-url (default: the panel's play model)",
      trimmed,
    )
    .option('--no-model', 'let the tactician play alone')
    .option('--continue', 'open the saved run')
    .option('--seed <seed>', 'where the mod can set one', trimmed)
    .option('--character <id>', 'for a new run, such as SILENT')
    .addOption(actsOption())
    .addOption(effortOption())
    .option('--ascension <n>', 'for a new run', wholeNumber(0, 20))
    .addOption(new Option('--mode <mode>', 'for a new run').choices(['standard', 'blitz', 'dread', 'custom']))
    .option('--runs <n>', 'play this many runs in a row', wholeNumber(1, MOST_RUNS_IN_A_ROW))
    .option('--max-moves <n>', 'end early, as finished', wholeNumber(1)),
).action(async (flags: PlayFlags) => finish(await (await import('./play')).play(host(), flags)));

subcommand('advise', 'show what would be done in saved game states')
  .argument('<file>', 'JSON or JSON Lines from any supported mod; - for standard input')
  .addOption(effortOption())
  .option('--say <text>', 'read a line of chat, and advise under its orders')
  .option('--json', 'output for programs')
  .action(async (file: string, flags: AdviseFlags) =>
    finish(await (await import('./advise')).advise(file, flags)),
  );

subcommand('review', "review the game's own run files, or a journal")
  .argument('<path>', 'a .run file, a journal, or a folder that holds them')
  .option('--json', 'output for programs')
  .action(async (path: string, flags: { json?: boolean }) =>
    finish(await (await import('./review')).review(path, flags)),
  );

withBudget(
  subcommand('arena', 'compare models on the same practice seeds')
    .option('--model <id>', 'an entrant; repeat it for more', (name, names?: string[]) => [
      ...(names ?? []),
      name.trim(),
    ])
    .option('--seeds <n>', 'runs for each entrant', wholeNumber(1, MOST_SEEDS), 10)
    .addOption(actsOption())
    .addOption(effortOption())
    .option('--character <id>', 'for every run (default: all five in turn)', practiceCharacter)
    .option('--csv <file>', 'also write a row for each run'),
).action(async (flags: ArenaFlags) => finish(await (await import('./arena')).arena(host(), flags)));

subcommand('mcp', 'serve MCP on stdio, through the panel if it is running')
  .option('--game <url|auto|practice>', 'the game to play', trimmed, 'auto')
  .addOption(new Option('--seat <seat>', 'whom to play').choices(['player', 'teammate']).default('player'))
  .addOption(
    new Option('--profile <profile>', 'three small tools, or scripts')
      .choices(['tools', 'code'])
      .default('tools'),
  )
  .option('--seed <seed>', 'for --game practice', trimmed)
  .option('--character <id>', 'for --game practice, such as SILENT', practiceCharacter)
  .addOption(actsOption())
  .addOption(effortOption())
  .action(async (flags: McpFlags) => finish(await (await import('./mcp')).mcp(host(), flags)));

subcommand('practice', 'run the practice game as its own process, and print its URL')
  .option('--port <port>', 'default: any free port', wholeNumber(0, 65_535))
  .option('--seed <seed>', 'the seed of its runs', trimmed)
  .option('--character <id>', 'who is selected for a new run, such as SILENT', practiceCharacter)
  .addOption(actsOption())
  .argument('[flags...]', "the real game's own flags, such as -fastmp host_standard")
  .allowUnknownOption()
  .action(async (gameFlags: string[], flags: Omit<PracticeFlags, 'home'>) => {
    await (await import('./practice')).runPractice({ home: homeFolder(), ...flags }, gameFlags);
  });

printOnlyText();
// Libraries' notes on experimental features are not for players.
process.removeAllListeners('warning');
// A reader such as `head` may stop early.
process.stdout.on('error', () => process.exit());

program.parseAsync(process.argv, { from: 'node' }).catch((error: unknown) => {
  if (error instanceof CommanderError) return finish(error.exitCode === 0 ? EXIT.finished : EXIT.usage);
  progress(toNotice(error));
  finish(error instanceof UsageError ? EXIT.usage : EXIT.stopped);
});
