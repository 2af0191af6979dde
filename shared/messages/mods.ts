import type { Catalogue } from './define';

export const modsMessages = {
  'mods.mismatch': [
    '{{mod}} {{version}} is loaded, but can’t read this version of the game. Update the mod, or use another one.',
    '{{mod}} {{version}} 已加载，但无法读取当前版本的游戏。请更新模组，或改用其他模组。',
  ],
  'mods.noReference': [
    'This release of the mod has no look-ups. A newer one has.',
    '此版本的模组不支持查询，更新版本后即可使用。',
  ],
  'mods.lookUpFailed': ['The mod could not look that up.', '模组无法完成查询。'],
  'mods.tool.big': ['Switch to the 3×3 tool', '切换到 3×3 工具'],
  'mods.tool.small': ['Switch to the one-cell tool', '切换到单格工具'],
  'mods.setUpFailed': [
    'The relay’s files or CommunicationMod’s config could not be read or written.',
    '无法读写中继文件或 CommunicationMod 的配置。',
  ],
} satisfies Catalogue;
