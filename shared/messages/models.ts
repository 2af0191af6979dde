import type { MessageTable } from './define';
import { settingsTabMessages } from './settings-tab';

export const modelsMessages = {
  ...settingsTabMessages,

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
  'models.address.port': [
    'The port, after the colon, must be a number from 1 to 65535.',
    '冒号后面的端口必须是 1 到 65535 之间的数字。',
  ],
  'models.key.noValue': ['That is a variable’s name, with no value after it.', '这只是变量名，后面没有值。'],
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
  'models.duplicate': [
    '{{model}} is already here. To have it twice, first give that one a name under Advanced.',
    '{{model}} 已经添加过了。如需再添加一份，请先在“高级”中为已有的那个命名。',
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
    'There is no model API at {{address}}. Check the address against the provider’s docs.',
    '{{address}} 不是模型 API。请对照服务商的文档检查地址。',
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
  'models.fault.request': ['The provider refused the request.', '服务商拒绝了该请求。'],
  'models.fault.denied': ['The provider refused to serve the request.', '服务商拒绝处理该请求。'],
  'models.fault.region': [
    'The provider doesn’t serve your country or region. Choose a provider that does.',
    '该服务商不向你所在的国家或地区提供服务。请换用其他服务商。',
  ],
  'models.fault.filtered': [
    'The provider’s content filter refused this request or its reply.',
    '服务商的内容审核拦截了这次请求或回复。',
  ],
  'models.fault.generation': [
    'The provider threw away the model’s reply, as it was not in the format asked for.',
    '模型的回复不符合所要求的格式，已被服务商丢弃。',
  ],
  'models.fault.gameMod': [
    'The game’s mod answers at {{address}}, so the model server can’t use that port. Start the server on another, such as with --port 9931, and enter its address.',
    '{{address}} 是游戏模组在应答，模型服务无法使用该端口。请换一个端口启动服务（例如 --port 9931），再填写其地址。',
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
    'The budget of {{limit}} has no room for another request. Raising it makes it {{raised}}.',
    '{{limit}} 的预算已不够再发一次请求。提高后为 {{raised}}。',
  ],
  'models.cap.dollarsAssumed': [
    'The budget of {{limit}} has no room for another request at this model’s assumed price. Enter its real price in Settings, or raise the budget to {{raised}}.',
    '按该模型的假定价格，{{limit}} 的预算已不够再发一次请求。请在设置中填写实际价格，或把预算提高到 {{raised}}。',
  ],
  'models.cap.own': [
    'The budget ({{flag}} {{limit}}) has no room for another request.',
    '预算（{{flag}} {{limit}}）已不够再发一次请求。',
  ],
  'models.cap.saved': [
    'The saved budget of {{limit}} has no room for another request. Change it in Settings, or give this command its own with {{flag}}.',
    '已保存的预算（{{limit}}）已不够再发一次请求。请在设置中调整，或用 {{flag}} 为本次命令单独指定。',
  ],
  'models.spendingNotSaved': [
    'Spending can’t be saved just now, so no request was sent. Check that the disk has room, then try again.',
    '暂时无法保存用量，因此没有发送请求。请确认磁盘有空间后重试。',
  ],
  'models.spendingLost': [
    'The record of what was spent can’t be read, so the budget counts as used up. Reset spending in Settings to go on.',
    '无法读取用量记录，预算按已用完处理。请在设置中将用量清零后继续。',
  ],
  'models.price.assumed': [
    'No price is known for {{name}}, so it counts at ${{prompt}} in and ${{completion}} out for a million tokens. Give the real price with --price IN,OUT, or --price 0,0 if it is free.',
    '{{name}} 的价格未知，按每百万 token 输入 ${{prompt}}、输出 ${{completion}} 计算。请用 --price IN,OUT 指定实际价格；免费则用 --price 0,0。',
  ],
  'models.flag.dollars': ['Give US dollars, such as 2.50, or none.', '请输入美元金额（例如 2.50）或 none。'],
  'models.flag.price': [
    'Give US dollars for a million input and output tokens, such as 0.27,1.10.',
    '请输入每百万输入、输出 token 的美元价格，例如 0.27,1.10。',
  ],
  'models.wait.rate': [
    'The provider is limiting requests to {{model}}. Trying again in {{seconds}} s.',
    '服务商正在对 {{model}} 限流，{{seconds}} 秒后重试。',
  ],
  'models.wait.fault': [
    'A request to {{model}} failed. Trying again in {{seconds}} s.',
    '发往 {{model}} 的请求失败，{{seconds}} 秒后重试。',
  ],

  'models.import.missing': ['The mod’s settings are not at {{path}}.', '在 {{path}} 没有找到模组的设置。'],
  'models.import.unreadable': [
    '{{path}} is not a settings file of the STS2 AI Agent mod, or it is damaged.',
    '{{path}} 不是 STS2 AI Agent 模组的设置文件，或已损坏。',
  ],
  'models.import.tooLarge': [
    '{{path}} is over {{limit}} kB, so it is not the mod’s settings file.',
    '{{path}} 超过了 {{limit}} kB，不是模组的设置文件。',
  ],
  'models.import.done': [
    'Imported {{count}} models: {{names}}. Test them to make sure.',
    '已导入 {{count}} 个模型：{{names}}。请测试确认。',
  ],
  'models.import.done_one': ['Imported {{names}}. Test it to make sure.', '已导入 {{names}}，请测试确认。'],
  'models.import.role.chat': ['The chat model is now {{name}}.', '对话模型现在是 {{name}}。'],
  'models.import.role.play': ['The play model is now {{name}}.', '游玩模型现在是 {{name}}。'],
  'models.import.role.teammate': ['The teammate model is now {{name}}.', '队友模型现在是 {{name}}。'],
  'models.import.keyChanged': [
    '{{name}} now has the mod’s key. Test its models again.',
    '{{name}} 已改用模组中的密钥，请重新测试其模型。',
  ],
  'models.import.keyKept': [
    'The mod has another key for {{name}}. The one that you entered here was kept.',
    '模组中 {{name}} 的密钥与此处不同，已保留你在此处填写的密钥。',
  ],
  'models.import.caps': [
    'Your budget is unchanged. The mod’s caps are for one sitting, and the caps here count until you reset them.',
    '你的预算没有改动。模组的上限只针对单次游戏，而这里的上限会持续累计，直到你手动清零。',
  ],
  'models.import.nothing': [
    'The mod has no working model that isn’t here already.',
    '模组中没有尚未导入的可用模型。',
  ],
  'models.import.skipped': ['{{name}} was left out.', '已跳过 {{name}}。'],
} satisfies MessageTable;
