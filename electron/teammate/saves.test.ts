import { existsSync, readFileSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FakeSteam, put } from '../../testing/fake-steam';
import { tempFolder } from '../../testing/temp-host';
import { gameBackups } from '../mods/install/backups';
import { CoopSaves, playerIds, savedRun } from './saves';

const saveOf = (...ids) =>
  `{"players":[${ids.map((id) => `{"net_id":${id}}`).join()}],"map_point_history":[[{},{}],[{}]]}`;
const fromSteam = { commandLine: '', local: false };

function setUp(text) {
  const steam = new FakeSteam(tempFolder());
  const data = join(steam.appData, 'SlayTheSpire2');
  return { path: put(steam.save, text), saves: new CoopSaves(data, gameBackups(data, tempFolder())) };
}

describe('playerIds', () => {
  it('steps any 64-bit id exactly', () => {
    const property = fc.property(fc.bigInt(0n, 2n ** 64n - 2n), fc.constantFrom(' ', '='), (id, between) => {
      expect(playerIds(`"C:\\game.exe" --clientId${between}${id} -fastmp host`)).toEqual({
        host: `${id}`,
        teammate: `${id + 1n}`,
      });
    });
    fc.assert(property, { seed: 4 });
    expect(playerIds('game -fastmp host')).toEqual({ host: '1', teammate: '1001' });
  });

  it.each(['abc', '-5', '18446744073709551615'])('refuses %s', (id) => {
    expect(() => playerIds(`game --clientId ${id}`)).toThrow(id);
  });
});

describe('CoopSaves', () => {
  it('field fault: a save of other players is told apart by its last digit, and left as it is', async () => {
    const text = saveOf('76561198000000000', '76561198000000002');
    const { saves, path } = setUp(text);
    const save = await saves.current({ commandLine: '--clientId 76561198000000001', local: true });
    expect(save).toMatchObject({ fault: { message: { key: 'teammate.wrongIds' } }, loadButtonSafe: false });
    expect(readFileSync(path, 'utf8')).toBe(text);
  });

  it.each([
    [saveOf(1, 1001), false, false],
    [saveOf(1, 1001), true, true],
    [saveOf('76561198000000001', 5), false, true],
    [saveOf('76561198000000001', 5), true, false],
  ])('knows whether Load is safe for %s with local play %s', async (text, local, safe) => {
    expect(await setUp(`\uFEFF${text}\r\n`).saves.current({ commandLine: '', local })).toMatchObject({
      loadButtonSafe: safe,
      floor: 3,
    });
  });

  it('calls Load unsafe while it is not known how the game was started', async () => {
    const { saves } = setUp(saveOf('76561198000000001', 5));
    expect((await saves.current({ commandLine: '' }))?.loadButtonSafe).toBe(false);
  });

  it('passes no save that it can’t read', async () => {
    const save = await setUp('{"players":[{"net_id":1},').saves.current(fromSteam);
    expect(save?.fault?.message.key).toBe('teammate.fileUnreadable');
  });

  it('looks in the profile that the game has open', async () => {
    const { saves, path } = setUp(saveOf(1, 1001));
    expect(await saves.current({ ...fromSteam, profile: 2 })).toBeUndefined();
    put(join(path, '../../../profile.save'), '{"last_profile_id": 3}');
    expect(await saves.current(fromSteam)).toBeUndefined();
    expect((await saves.current({ ...fromSteam, profile: 1 }))?.path).toBe(path);
  });

  it('keeps each version once, and backs up the save that a restore replaces', async () => {
    const { saves, path } = setUp(saveOf(1, 1001));
    await Promise.all([saves.backUp(), saves.backUp(), saves.backUp()]);
    const [backup, ...more] = await saves.restorable(fromSteam);
    expect(more).toEqual([]);
    put(path, saveOf(2, 3));
    await saves.restore(fromSteam, backup!.path);
    expect(readFileSync(path, 'utf8')).toBe(saveOf(1, 1001));
    expect(readFileSync((await saves.restorable(fromSteam))[0]!.path, 'utf8')).toBe(saveOf(2, 3));
  });

  it('restores a save that the game renamed as corrupt, and no other file', async () => {
    const { saves, path } = setUp(saveOf(1, 1001));
    const renamed = path.replace('.save', '.1790000000.VAL.corrupt');
    renameSync(path, renamed);
    expect(await saves.restorable(fromSteam)).toMatchObject([{ path: renamed, renamed: true }]);
    await expect(saves.restore(fromSteam, put(join(path, '../progress.save'), '{}'))).rejects.toThrow(
      /no longer/,
    );
    await saves.restore(fromSteam, renamed);
    expect(readFileSync(path)).toEqual(readFileSync(renamed));
  });
});

describe('a restored save under Steam Cloud', () => {
  async function restored() {
    const { saves, path } = setUp(saveOf(1, 1001));
    await saves.backUp();
    const [backup] = await saves.restorable(fromSteam);
    put(path, saveOf(2, 3));
    await saves.restore(fromSteam, backup!.path);
    const write = (text, inSeconds) => utimesSync(put(path, text), new Date(), Date.now() / 1000 + inSeconds);
    return { saves, path, write };
  }

  it('is put back each time that the cloud deletes it, or brings back an earlier one', async () => {
    const { saves, path, write } = await restored();
    for (const sync of [() => rmSync(path), () => write(saveOf(2, 3), 60), () => write(saveOf(4, 5), -60)]) {
      sync();
      await saves.keepRestored();
      expect(readFileSync(path, 'utf8')).toBe(saveOf(1, 1001));
    }
    expect(readFileSync((await saves.restorable(fromSteam))[0]!.path, 'utf8')).toBe(saveOf(4, 5));
  });

  it('never takes the place of later play', async () => {
    const { saves, path, write } = await restored();
    write(saveOf(1, 1001, 7), 60);
    await saves.keepRestored();
    expect(readFileSync(path, 'utf8')).toBe(saveOf(1, 1001, 7));
  });

  it('does not come back after its run has been played', async () => {
    const { saves, path } = await restored();
    await saves.forgetRestored();
    rmSync(path);
    await saves.keepRestored();
    expect(existsSync(path)).toBe(false);
  });
});

const realSave = join(import.meta.dirname, '../../../shared/run-history/saves/current_run_mp.save');

it.skipIf(!existsSync(realSave))('tells the run and floor of a real save', async () => {
  expect(await savedRun(realSave)).toMatchObject({
    characters: expect.arrayContaining(['IRONCLAD']),
    ascension: 4,
    floor: 32,
    startedAt: 1_776_463_611_000,
  });
});
