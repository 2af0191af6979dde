import type { Catalogue } from './define';

export const modelsMessages = {
  'settings.damaged': [
    '{{file}} was damaged, so it was set aside as {{copy}} and a new one was started.',
    '{{file}} 已损坏，已另存为 {{copy}}，并新建了一份。',
  ],
  'settings.newer': [
    '{{file}} is from a newer Spiremate and was left alone. Update Spiremate; until then changes are not saved.',
    '{{file}} 来自更新版本的 Spiremate，未作改动。请更新 Spiremate，在此之前更改不会保存。',
  ],
  'settings.unreadable': [
    '{{file}} can’t be read and was left alone. Changes are not saved.',
    '无法读取 {{file}}，未作改动。更改不会保存。',
  ],
  'settings.notSaved': [
    '{{file}} could not be saved. Changes last until Spiremate closes.',
    '无法保存 {{file}}。更改仅在 Spiremate 关闭前有效。',
  ],
  'settings.badValue': ['That is not a valid value for {{name}}.', '{{name}} 的值无效。'],
} satisfies Catalogue;
