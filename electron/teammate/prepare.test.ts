import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { FakeSteam, put } from '../../testing/fake-steam';
import { tempFolder } from '../../testing/temp-host';
import { Panel } from '../platform/panel';
import { AddedFiles } from './added-files';
import { findInstall } from '../mods/install/install';
import { LaunchRecord } from './launch-record';
import { addAppId, cloneModSettings, prepareProfile } from './prepare';
import { stageMod } from './stage-mod';

const read = (path) => readFileSync(path, 'utf8');

function setUp() {
  const steam = new FakeSteam(tempFolder());
  const panelHome = tempFolder();
  const open = () => new AddedFiles(new LaunchRecord(panelHome, new Panel()));
  const data = join(steam.appData, 'SlayTheSpire2');
  const stage = async () => stageMod(steam.executable, (await findInstall(steam.machine)).modCopies, open());
  const files = () =>
    Object.fromEntries(
      readdirSync(steam.home, { recursive: true, encoding: 'utf8' })
        .map((name) => join(steam.home, name))
        .filter((path) => statSync(path).isFile())
        .map((path) => [path, read(path)]),
    );
  return { steam, data, open, stage, files, profile: join(data, 'default/1001/settings.save') };
}

describe('the mod’s settings', () => {
  it.each(['utf8', 'utf16le'] as const)('are cloned from %s without a key or a model', async (encoding) => {
    const { steam, open } = setUp();
    const settings = {
      Endpoints: [null, { apiKey: 'sk-one' }],
      models: [{ id: 'm' }],
      playModelId: 'm',
      jevApiKey: 'sk-two',
      nested: { SearchApiKey: 'sk-three', size: 1 },
      CompanionAutoSelectCharacter: true,
      hotkey: 'F8',
      maxSessionTokens: 5,
    };
    put(steam.modSettings, Buffer.from(`\uFEFF${JSON.stringify(settings)}`, encoding));
    const clone = await cloneModSettings(steam.modSettings, open());
    expect(clone).toBe(join(dirname(steam.modSettings), 'settings.companion.json'));
    expect(read(clone)).not.toMatch(/sk-|model|endpoint|CompanionAuto/);
    expect(JSON.parse(read(clone))).toMatchObject({
      hotkey: 'F8',
      maxSessionTokens: 5,
      nested: { size: 1 },
      companionAutoSelectCharacter: false,
    });
  });

  it('go beside a clone that someone else made, and over our own', async () => {
    const { steam, open } = setUp();
    const theirs = put(join(dirname(steam.modSettings), 'settings.companion.json'), 'mine');
    const clone = await cloneModSettings(steam.modSettings, open());
    expect(await cloneModSettings(steam.modSettings, open())).toBe(clone);
    expect(read(theirs)).toBe('mine');
  });
});

describe('the teammate’s profile', () => {
  it('starts from the player’s settings, with every number exact', async () => {
    const { data, open, profile } = setUp();
    const list = '[{"id":"STS2AIAgent","is_enabled":false,"source":"steam_workshop"}]';
    put(
      join(data, 'steam/7/settings.save'),
      `{"id":76561198000000001,"volume":1.0,"mod_settings":{"mod_list":${list}}}`,
    );
    await prepareProfile(data, '1001', open());
    expect(read(profile)).toMatch(/76561198000000001[^]*1\.0/);
    expect(JSON.parse(read(profile))).toMatchObject({
      schema_version: 8,
      skip_intro_logo: true,
      mod_settings: {
        mods_enabled: true,
        mod_list: [{ id: 'STS2AIAgent', is_enabled: true, source: 'mods_directory' }],
      },
    });
  });

  it('is left alone if it is damaged', async () => {
    const { data, open, profile } = setUp();
    put(profile, '{"cut');
    await expect(prepareProfile(data, '1001', open())).rejects.toThrow(/left alone/);
    expect(read(profile)).toBe('{"cut');
  });
});

describe('staging the mod', () => {
  it('refreshes its own copy after an update', async () => {
    const { steam, stage } = setUp();
    await stage();
    steam.publishMod('2');
    await stage();
    expect(read(join(steam.staged, 'STS2AIAgent.json'))).toBe('mod_id.json 2');
    expect((await findInstall(steam.machine)).modCopies.map(({ source }) => source)).toEqual([
      'workshop',
      'staged',
    ]);
  });

  it.each([
    ['a copy of their own', false, 'STS2AIAgent.dll'],
    ['part of a copy', false, 'STS2AIAgent.pck'],
    ['a change to the staged copy', true, 'STS2AIAgent.dll'],
    ['a second copy', true, '../STS2AIAgent.dll'],
  ])('writes nothing where the player put %s', async (_, stagedFirst, name) => {
    const { steam, stage, files } = setUp();
    if (stagedFirst) await stage();
    put(join(steam.staged, name), 'theirs');
    steam.publishMod('2');
    const before = files();
    await expect(stage()).rejects.toThrow(steam.staged);
    expect(files()).toEqual(before);
  });
});

describe('removing what was added', () => {
  it.each([undefined, '{"language":"zhs"}'])(
    'leaves every file as it was, with the earlier profile %s',
    async (earlier) => {
      const { steam, data, open, stage, files, profile } = setUp();
      if (earlier) put(profile, earlier);
      const before = files();
      await stage();
      await addAppId(steam.executable, open());
      await prepareProfile(data, '1001', open());
      put(await cloneModSettings(steam.modSettings, open()), '{"rewritten": "by the mod"}');
      expect(await open().remove()).toEqual([]);
      expect(files()).toEqual(before);
      expect(existsSync(steam.staged)).toBe(false);
    },
  );

  it('leaves whole a copy that the mod staged and the panel only refreshed', async () => {
    const { steam, open, stage, files } = setUp();
    const { modCopies } = await findInstall(steam.machine);
    await stageMod(steam.executable, modCopies, new AddedFiles(new LaunchRecord(tempFolder(), new Panel())));
    put(join(steam.workshop, 'STS2AIAgent.dll'), 'updated');
    await stage();
    const refreshed = files();
    await open().remove();
    expect(files()).toEqual(refreshed);
    expect(read(join(steam.staged, 'STS2AIAgent.dll'))).toBe('updated');
  });

  it('keeps a file that the player has changed since', async () => {
    const { steam, open, stage } = setUp();
    await stage();
    const changed = put(join(steam.staged, 'STS2AIAgent.dll'), 'theirs');
    expect(await open().remove()).toEqual([changed]);
    expect(read(changed)).toBe('theirs');
  });
});
