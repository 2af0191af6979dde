import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FakeSteam, put } from '../../../testing/fake-steam';
import { tempFolder } from '../../../testing/temp-host';
import { dataFolders, findInstall, libraryPaths, modEnabled } from './install';

const vdf = (...paths) =>
  `\uFEFF"libraryfolders"\r\n{${paths.map((path, i) => `"${i}"\r\n{\t"path"\t\t"${path.replace(/[\\"]/g, '\\$&')}"\r\n}`).join('\r\n')}}`;

describe('findInstall', () => {
  it.each([
    ['win32', 'Programs/Steam', 'SlayTheSpire2.exe'],
    ['darwin', 'Library/Application Support/Steam', 'SlayTheSpire2.app/Contents/MacOS/Slay the Spire 2'],
    ['linux', '.var/app/com.valvesoftware.Steam/.local/share/Steam', 'SlayTheSpire2'],
  ] as const)(
    'finds the game and the Workshop mod in a second library on %s',
    async (platform, root, file) => {
      const home = tempFolder();
      const library = join(home, '游戏 盘');
      put(
        join(home, root, 'steamapps/libraryfolders.vdf'),
        vdf(join(home, root), join(home, 'unplugged'), library),
      );
      const executable = put(join(library, 'steamapps/common/Slay the Spire 2', file), '');
      const folder = join(library, 'steamapps/workshop/content/2868840/3796486050');
      put(join(folder, 'STS2AIAgent.dll'), '');
      const env = { 'ProgramFiles(x86)': join(home, 'Programs'), ProgramFiles: home };
      expect(await findInstall({ platform, home, env })).toMatchObject({
        executable,
        modCopies: [{ source: 'workshop', folder }],
      });
    },
  );

  it('takes a picked folder or file, and nothing else in its place', async () => {
    const { machine, home } = new FakeSteam(tempFolder());
    const other = put(join(home, 'elsewhere/Slay the Spire 2'), '');
    expect((await findInstall(machine, join(home, 'elsewhere'))).executable).toBe(other);
    expect((await findInstall(machine, other)).executable).toBe(other);
    expect((await findInstall(machine, join(home, 'gone'))).executable).toBeUndefined();
  });

  it('keeps the game’s data apart from the mod’s on Linux', () => {
    expect(dataFolders({ platform: 'linux', home: '/u', env: {} })).toEqual({
      data: join('/u/.local/share/SlayTheSpire2'),
      modSettings: join('/u/.config/STS2AIAgent/settings.json'),
    });
  });

  it.each([
    ['Flatpak', '.var/app/com.valvesoftware.Steam', '.local/share', '.config'],
    ['Flatpak', '.var/app/com.valvesoftware.Steam', 'data', 'config'],
    ['Snap', 'snap/steam/common', '.local/share', '.config'],
  ])('finds saves and settings inside the sandbox of a %s Steam', async (_, sandbox, data, config) => {
    const home = tempFolder();
    const inside = (...path) => join(home, sandbox, ...path);
    put(join(home, '.local/share/SlayTheSpire2/steam/7/settings.save'), 'left by an earlier Steam');
    put(join(home, '.steam/steam/steamapps/libraryfolders.vdf'), vdf());
    put(inside('.local/share/Steam/steamapps/common/Slay the Spire 2/SlayTheSpire2'), '');
    put(inside(data, 'SlayTheSpire2/steam/7/settings.save'), '{}');
    const modSettings = put(inside(config, 'STS2AIAgent/settings.json'), '{}');
    const env = { XDG_DATA_HOME: join(home, '.local/share') };
    expect(await findInstall({ platform: 'linux', home, env })).toMatchObject({
      data: inside(data, 'SlayTheSpire2'),
      modSettings,
    });
  });

  it('reads any library path back', () => {
    const property = fc.property(fc.array(fc.string()), (paths) => {
      expect(libraryPaths(vdf(...paths))).toEqual(paths);
    });
    fc.assert(property, { seed: 4 });
  });

  it('tells whether the player’s game loads the mod', async () => {
    const data = tempFolder();
    const settings = (mod_settings) =>
      put(join(data, 'steam/7/settings.save'), JSON.stringify({ mod_settings }));
    expect(await modEnabled(data)).toBeUndefined();
    settings({ mods_enabled: true, mod_list: [null, { id: 'STS2AIAgent', is_enabled: false }] });
    expect(await modEnabled(data)).toBe(false);
    settings({ mods_enabled: true });
    expect(await modEnabled(data)).toBe(true);
  });
});
