import { existsSync, readdirSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { FakeSteam, put } from '../../testing/fake-steam';
import { tempFolder } from '../../testing/temp-host';
import { Panel } from '../platform/panel';
import { AddedFiles } from './added-files';
import { findInstall, modsFolder } from '../mods/install/install';
import { gameBackups } from '../mods/install/backups';
import { MAX_FILE_BYTES } from '../mods/install/files';
import { OtherMods } from './other-mods';
import { CoopSaves } from './saves';
import { LaunchRecord } from './launch-record';
import { addAppId, cloneModSettings, copyProgress, prepareProfile } from './prepare';
import { stageMod } from './stage-mod';

/** As on Windows, where a file that a game has loaded can't be opened for writing or deleted. */
const locks = vi.hoisted(() => new Map<string, string[]>());
vi.mock('node:fs/promises', async (original) => {
  const real: any = await original();
  const guarded =
    (name) =>
    (path, ...rest) =>
      locks.get(path)?.includes(name)
        ? Promise.reject(Object.assign(new Error('EBUSY'), { code: 'EBUSY' }))
        : real[name](path, ...rest);
  return { ...real, open: guarded('open'), rm: guarded('rm') };
});

function lock(path, calls = ['open', 'rm']) {
  locks.set(path, calls);
  onTestFinished(() => locks.clear());
}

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

  it('refreshes nothing while the game holds a file', async () => {
    const { steam, stage, files } = setUp();
    await stage();
    steam.publishMod('2');
    const before = files();
    lock(join(steam.staged, 'STS2AIAgent.pck'));
    await expect(stage()).rejects.toThrow(/in use/);
    expect(files()).toEqual(before);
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
      expect(readdirSync(dirname(steam.executable))).toEqual(['SlayTheSpire2']);
      expect(existsSync(data)).toBe(earlier !== undefined);
    },
  );

  it.each([[['open', 'rm']], [['rm']]])(
    'is all or nothing while the game holds a file against %s',
    async (calls) => {
      const { steam, open, stage, files } = setUp();
      await stage();
      const [before, listed] = [files(), open().paths()];
      lock(join(steam.staged, 'STS2AIAgent.pck'), calls);
      await expect(open().remove()).rejects.toThrow(/STS2AIAgent.pck is in use[^]*Quit the game/);
      expect([files(), open().paths()]).toEqual([before, listed]);
      locks.clear();
      await open().remove();
      expect(existsSync(dirname(steam.staged))).toBe(false);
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

describe('the teammate’s unlocks', () => {
  function withProgress(text) {
    const { steam, data, open } = setUp();
    put(steam.progress, text);
    const backups = gameBackups(data, tempFolder());
    const site = { data, backups, saves: new CoopSaves(data, backups) };
    const own = put(join(data, 'default/1001/modded/profile1/saves/progress.save'), '{"its":"own"}');
    const copy = (profile?) => copyProgress(site, { commandLine: '', local: true, profile }, '1001', open());
    return { steam, backups, own, copy, open };
  }

  it('are a copy of the player’s open profile, made after a backup of its own, and undone by Remove', async () => {
    const { steam, backups, own, copy, open } = withProgress('{"epochs":[1]}');
    const second = put(steam.progress.replace('profile1', 'profile2'), '{"epochs":[2]}');
    const { mtimeMs } = statSync(second);
    await copy(2);
    expect(read(own)).toBe('{"epochs":[2]}');
    expect((await backups.of(own)).map(({ path }) => read(path))).toEqual(['{"its":"own"}']);
    expect(statSync(second).mtimeMs).toBe(mtimeMs);
    await open().remove();
    expect(read(own)).toBe('{"its":"own"}');
  });

  it('stay its own where the player’s file is damaged', async () => {
    const { own, copy } = withProgress('{"epochs":[');
    await copy();
    expect(read(own)).toBe('{"its":"own"}');
  });
});

describe('the player’s other mods', () => {
  function withMods() {
    const scene = setUp();
    const { steam, open } = scene;
    const local = modsFolder(steam.executable);
    const find = async (mod_list: object[] = []) =>
      OtherMods.find(
        { local, workshop: (await findInstall(steam.machine)).workshop },
        { mod_settings: { mod_list } },
        open(),
      );
    return { ...scene, local, find, copyOf: (id) => join(local, 'SpiremateTeammate', id, `${id}.dll`) };
  }

  it('are named where they change gameplay, are switched on and come from the Workshop, with what they need', async () => {
    const { steam, local, find } = withMods();
    steam.subscribe('Watcher', { name: 'The Watcher', dependencies: [{ id: 'BaseLib' }] });
    steam.subscribe('BaseLib', { affects_gameplay: false, dependencies: ['Watcher'] });
    steam.subscribe('Skins', { affects_gameplay: false });
    steam.subscribe('Off');
    steam.subscribe('ByHand');
    put(join(local, 'deep/down/any.json'), '\uFEFF{"id":"ByHand","version":"v1"}');
    const mods = await find([{ id: 'Off', source: 'steam_workshop', is_enabled: false }]);
    expect(mods.uncopied()).toEqual(['The Watcher', 'BaseLib']);
    expect(Object.fromEntries(mods.switches())).toMatchObject({ Watcher: true, ByHand: true, Off: false });
    steam.subscribe('ByHand', { version: '1.10' });
    await expect(find().then((again) => again.uncopied())).rejects.toThrow(/ByHand[^]*older/);
  });

  it('are copied only on a yes, refreshed with no second question, and undone by Remove', async () => {
    const { steam, local, find, copyOf, open } = withMods();
    const folder = steam.subscribe('Watcher');
    const old = put(join(folder, 'art/old.pck'), '');
    truncateSync(old, MAX_FILE_BYTES + 1);
    await (await find()).copy(false);
    expect(existsSync(local)).toBe(false);
    await (await find()).copy(true);
    expect(statSync(join(copyOf('Watcher'), '../art/old.pck')).size).toBe(MAX_FILE_BYTES + 1);

    rmSync(old);
    steam.subscribe('Watcher', { version: '2' });
    expect((await find()).uncopied()).toEqual([]);
    await (await find()).copy(false);
    expect(read(copyOf('Watcher'))).toContain('"2"');
    expect(readdirSync(dirname(copyOf('Watcher')))).toEqual(['Watcher.dll', 'Watcher.json']);
    await open().remove();
    expect(existsSync(local)).toBe(false);
  });

  it('lose their copy once the player has unsubscribed, since their own game would load it', async () => {
    const { steam, find, copyOf } = withMods();
    const [gone] = [steam.subscribe('Gone'), steam.subscribe('Stays')];
    await (await find()).copy(true);
    rmSync(gone, { recursive: true });
    await (await find()).dropUnused();
    expect([existsSync(dirname(copyOf('Gone'))), existsSync(copyOf('Stays'))]).toEqual([false, true]);
  });

  it('are switched on and off in the teammate’s profile as in the player’s', async () => {
    const { data, open, profile } = withMods();
    put(profile, '{"mod_settings":{"mod_list":[{"id":"On","is_enabled":false,"source":"mods_directory"}]}}');
    await prepareProfile(
      data,
      '1001',
      open(),
      new Map([
        ['On', true],
        ['Off', false],
      ]),
    );
    expect(
      JSON.parse(read(profile)).mod_settings.mod_list.map(({ id, is_enabled }) => [id, is_enabled]),
    ).toEqual([
      ['On', true],
      ['Off', false],
      ['STS2AIAgent', true],
    ]);
  });
});
