import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { hastyPlanner, McpRig, prepareRun } from '../../testing/mcp';
import { communicationModDialect as dialect } from '../../testing/contract/communicationmod';
import { connected } from '../../testing/contract/harness';

async function startRig(deadlineMs?: number) {
  const rig = await new McpRig({ deadlineMs }).start();
  onTestFinished(() => rig.close());
  const agent = await rig.agent('?profile=code');
  return { rig, agent, exec: (code: string) => agent.text('exec', { code }) };
}

async function inRun(commands = ['potion FIRE_POTION', 'fight CULTISTS_NORMAL']) {
  const started = await startRig();
  const practice = await started.rig.practice();
  await prepareRun(practice, commands);
  return { ...started, practice, seat: await started.rig.seat(practice.url) };
}

describe('the code profile', () => {
  it('plays a whole run', async () => {
    const { rig, agent } = await startRig();
    expect((await agent.client.listTools()).tools.map(({ name }) => name)).toEqual([
      'exec',
      'documentation',
      'screenshot',
    ]);
    expect(await agent.text('documentation')).toContain('sts.play');
    const practice = await rig.practice();
    await rig.seat(practice.url, 'player', { planner: hastyPlanner });
    expect(await agent.playRunByScript()).toMatch(/^(victory|defeat)$/);
    expect(practice.refused).toEqual([]);
  });

  it('counts cards from 1 and targets from 0, and returns the settled state', async () => {
    const { exec, practice } = await inRun();
    const index = (practice.state() as any).combat.hand.findIndex((card: any) => card.requires_target);
    const output = await exec(`await sts.play(${index + 1}, 1); await sts.potion('use', 0, 0);
      console.log(await sts.play(99).catch(String));
      return (await sts.end()).turn`);
    expect(output).toMatch(/not legal now\. Legal: .*End turn.*\n2$/);
    expect(practice.accepted.map(({ request }) => request)).toMatchObject([
      { card_index: index, target_index: 1 },
      { action: 'use_potion', target_index: 0 },
      { action: 'end_turn' },
    ]);
  });

  it('chooses by name and by index, and takes no step unasked', async () => {
    const { exec, practice } = await inRun(['fight NIBBITS_WEAK', 'finish']);
    expect(
      await exec(
        `await sts.choose('card'); await sts.choose(1); await sts.proceed(); return (await sts.wait(1)).screen`,
      ),
    ).toBe('MAP');
    expect(practice.accepted.map(({ request }) => request.action)).toEqual([
      'claim_reward',
      'choose_reward_card',
      'resolve_rewards',
    ]);
  });

  it('has no files, network or process', async () => {
    const { exec } = await startRig();
    const names = ['process', 'require', 'fetch', 'setTimeout', 'std', 'os'];
    expect(await exec(`return [${names.map((name) => `typeof ${name}`).join()}].join()`)).toBe(
      names.map(() => 'undefined').join(),
    );
  });

  it.each([
    ['a syntax error', 'return (', /SyntaxError/],
    [
      'too much memory',
      'const all = []; for (;;) all.push("x".repeat(1e6) + all.length, new Uint8Array(1e6))',
      /out of memory/,
    ],
    ['endless recursion', 'const f = () => f() + 1; f()', /stack/],
    ['too much output', 'return "x".repeat(1e5)', /^x{64000}\n\[Output was cut/],
    [
      'too many calls',
      'for (let i = 0; i < 2000; i++) await sts.say().catch(() => {}); await sts.state()',
      /2000 times/,
    ],
    ['a promise that never settles', 'await new Promise(() => {})', /never comes/],
  ])('names %s', async (_, code, message) => {
    expect(await (await startRig()).exec(code)).toMatch(message);
  });

  it('limits the Moves of one script', async () => {
    const { exec } = await inRun();
    expect(
      await exec('for (let i = 0; i < 300; i++) await sts.play(99).catch(() => {}); await sts.end()'),
    ).toMatch(/300 Moves/);
  });

  it('ends an endless loop at the deadline', async () => {
    expect(await (await startRig(700)).exec('for (;;);')).toMatch(/ran out of time/);
  });

  it('stops on Pause, keeping what was printed', async () => {
    const { exec, seat, practice } = await inRun();
    const running = exec(
      'console.log("started"); await sts.end(); await sts.wait(6000); await sts.wait(6000); await sts.end()',
    );
    await vi.waitUntil(() => practice.accepted.length > 0, 20_000);
    seat.pause();
    expect(await running).toBe('started\nThe player paused the script.');
    expect(practice.accepted).toHaveLength(1);
  });

  it('takes CommunicationMod’s command lines, and raw input only if allowed', async () => {
    const { rig, exec } = await startRig();
    const { game, script } = await connected(dialect, dialect.fight());
    script.react = () => ((script.state = dialect.fight({ enemyHp: 20 - script.received.length })), 'accept');
    await rig.seat(game);
    const output = await exec(`await sts.play(1, 1); await sts.command('play 1 1');
      console.log(await sts.command('PLAY 2 1').catch(String)); await sts.key('Map')`);
    expect(output).toMatch(/not legal[^]*not allowed raw input/);
    rig.core.settings.update('connect', { rawInput: true });
    expect(await exec(`await sts.click(5, 6, 'right'); return (await sts.key('Map')).in_game`)).toBe('true');
    expect(script.received).toEqual(['PLAY 1 1', 'PLAY 1 1', 'CLICK RIGHT 5 6', 'KEY MAP']);
  });
});
