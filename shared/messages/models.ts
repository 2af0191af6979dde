import type { Catalogue } from './define';
import { settingsTabMessages } from './settings-tab';

export const modelsMessages = {
  ...settingsTabMessages,
  'settings.badValue': ['That is not a valid value for {{name}}.', '{{name}} 的值无效。'],

  'models.address.empty': ['Enter the endpoint’s address first.', '请先填写接口地址。'],
  'models.address.invalid': [
    'That is not a web address. It should look like https://llm.example/v1.',
    '这不是有效的网址，应类似 https://llm.example/v1。',
  ],
  'models.address.site': [
    'That is the provider’s website. Its API address is {{address}}',
    '这是服务商的网站，API 地址是 {{address}}',
  ],
  'models.address.extras': [
    'The address can’t hold a login or a “?” part. A key belongs in the key field.',
    '地址中不能包含账号密码或“?”参数。密钥请填在密钥栏。',
  ],
  'models.key.isAddress': ['That is an address, not a key.', '这是地址，不是密钥。'],
  'models.key.masked': [
    'That key is partly hidden. Copy the whole key, or make a new one.',
    '该密钥被部分隐藏了。请复制完整密钥，或新建一个。',
  ],
  'models.key.invalid': [
    'A key has no spaces or non-English characters in it. Copy the key by itself.',
    '密钥中不应有空格或非英文字符。请只复制密钥本身。',
  ],
  'models.key.locked': [
    'The key is in the system keyring, which can’t be opened from here. Enter it again, or on the command line use SPIREMATE_API_KEY with --base-url.',
    '密钥保存在系统钥匙串中，此处无法读取。请重新输入；命令行下可使用 SPIREMATE_API_KEY 和 --base-url。',
  ],
  'models.gone': ['That endpoint or model has been removed.', '该接口或模型已被移除。'],
  'models.saved.none': [
    'No model is saved. Add one in Settings, or give --base-url too.',
    '尚未保存任何模型。请在设置中添加，或同时指定 --base-url。',
  ],
  'models.saved.unknown': [
    'No saved model is called {{name}}. Saved: {{names}}.',
    '没有名为 {{name}} 的模型。已保存：{{names}}。',
  ],
  'models.saved.several': [
    'Several saved models are called {{name}}. Give each its own name in Settings.',
    '有多个模型名为 {{name}}。请在设置中分别命名。',
  ],

  'models.fault.unreachable': [
    'Nothing answers at {{address}}. Check the address, and that the server or your connection is up.',
    '{{address}} 没有响应。请检查地址，并确认服务已启动、网络正常。',
  ],
  'models.fault.address': [
    'There is no model API at {{address}}. Check the address; most end in /v1.',
    '{{address}} 不是模型 API。请检查地址，通常以 /v1 结尾。',
  ],
  'models.fault.page': [
    '{{address}} sent a web page instead of a reply. Check the address and your proxy.',
    '{{address}} 返回的是网页而不是回复。请检查地址和代理。',
  ],
  'models.fault.redirect': [
    '{{address}} redirects elsewhere, and your key is not sent on. Enter the final address.',
    '{{address}} 重定向到了别处，密钥不会随之发送。请填写最终地址。',
  ],
  'models.fault.key': [
    'The key is missing or was refused. Enter a key that is valid for this endpoint.',
    '密钥缺失或被拒绝。请输入适用于该接口的有效密钥。',
  ],
  'models.fault.keyElsewhere': [
    'The key is missing or was refused. Enter a valid key; one for another region or plan needs its own address: {{others}}',
    '密钥缺失或被拒绝。请输入有效密钥；其他地区或套餐的密钥需使用对应地址：{{others}}',
  ],
  'models.fault.credit': [
    'The account has no credit or quota left. Top it up with the provider, or choose another model.',
    '账户余额或额度不足。请到服务商处充值，或换用其他模型。',
  ],
  'models.fault.creditElsewhere': [
    'The account has no credit or quota left. Top it up; a key for another region or plan needs its own address: {{others}}',
    '账户余额或额度不足。请充值；其他地区或套餐的密钥需使用对应地址：{{others}}',
  ],
  'models.fault.model': [
    'The endpoint doesn’t have this model. Choose one from its list, or load it in the server.',
    '该接口没有这个模型。请从列表中选择，或在服务端加载它。',
  ],
  'models.fault.context': [
    'The request doesn’t fit the model’s context window. Load the model with a larger one, or enter its true size under Advanced.',
    '请求超出了模型的上下文窗口。请用更大的窗口加载模型，或在“高级”中填写实际大小。',
  ],
  'models.fault.request': [
    'The endpoint refused the request. Check the model’s answer format, thinking and vision under Advanced.',
    '接口拒绝了请求。请在“高级”中检查模型的回答格式、思考和视觉设置。',
  ],
  'models.fault.tooLarge': [
    'The reply was far longer than was asked for. Check the endpoint, or choose another model.',
    '回复远超所请求的长度。请检查接口，或换用其他模型。',
  ],
  'models.fault.rate': [
    'The provider is limiting requests. Wait a little, then try again.',
    '服务商正在限流。请稍后再试。',
  ],
  'models.fault.server': [
    'The provider’s server keeps failing. Try again in a while.',
    '服务商的服务器持续出错。请稍后再试。',
  ],
  'models.fault.dropped': [
    'The reply keeps breaking off. Check your connection, then try again.',
    '回复多次中断。请检查网络后重试。',
  ],
  'models.fault.timeout': [
    'The model didn’t answer in time. Try again, or raise its time-out under Advanced.',
    '模型未及时回复。请重试，或在“高级”中调高超时时间。',
  ],
  'models.windowTooSmall': [
    'This needs a context window of about {{needed}} tokens, and the model has {{contextWindow}}. Load it with a larger one, or correct the size under Advanced.',
    '需要约 {{needed}} token 的上下文窗口，而模型只有 {{contextWindow}}。请用更大的窗口加载，或在“高级”中更正大小。',
  ],
  'models.flaw.thinking': [
    'The model only thought and never answered. Turn its thinking off under Advanced or in the server, or choose another model.',
    '模型只思考而没有作答。请在“高级”或服务端关闭思考，或换用其他模型。',
  ],
  'models.flaw.format': [
    'The model didn’t answer in a usable format. Try another answer format under Advanced, or a stronger model.',
    '模型的回答格式无法使用。请在“高级”中换一种回答格式，或换用更强的模型。',
  ],
  'models.flaw.blank': [
    'The model sent an empty reply. Try again, or choose another model.',
    '模型返回了空回复。请重试，或换用其他模型。',
  ],

  'models.cap.requests': [
    'The budget of {{limit}} requests is used up. Raising it makes it {{raised}}.',
    '{{limit}} 次请求的预算已用完。提高后为 {{raised}} 次。',
  ],
  'models.cap.tokens': [
    'The budget of {{limit}} tokens has no room for another request. Raising it makes it {{raised}}.',
    '{{limit}} token 的预算已不够再发一次请求。提高后为 {{raised}}。',
  ],
  'models.cap.dollars': [
    'The budget of ${{limit}} has no room for another request. Raising it makes it ${{raised}}.',
    '${{limit}} 的预算已不够再发一次请求。提高后为 ${{raised}}。',
  ],
  'models.cap.own': [
    'The budget ({{flag}} {{limit}}) has no room for another request.',
    '预算（{{flag}} {{limit}}）已不够再发一次请求。',
  ],

  'models.import.missing': ['The mod’s settings are not at {{path}}.', '在 {{path}} 没有找到模组的设置。'],
  'models.import.unreadable': [
    '{{path}} is not a settings file of the STS2 AI Agent mod, or it is damaged.',
    '{{path}} 不是 STS2 AI Agent 模组的设置文件，或已损坏。',
  ],
  'models.import.done': [
    'Imported {{count}} models. Test them to make sure.',
    '已导入 {{count}} 个模型，请测试确认。',
  ],
  'models.import.done_one': ['Imported 1 model. Test it to make sure.', '已导入 1 个模型，请测试确认。'],
  'models.import.nothing': [
    'The mod has no working model that isn’t here already.',
    '模组中没有尚未导入的可用模型。',
  ],
  'models.import.skipped': ['{{name}} was left out.', '已跳过 {{name}}。'],
} satisfies Catalogue;
