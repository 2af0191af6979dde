import type { Catalogue } from './define';

export const chatMessages = {
  'chat.noModel': ['Chat needs a model. Add one in Settings.', '对话需要模型，请先在设置中添加。'],
  'chat.busy': ['Wait for the reply, or stop it first.', '请等待回复，或先停止它。'],
  'chat.noModel.title': ['No model yet', '还没有模型'],
  'chat.noModel.action': ['Add a model', '添加模型'],
  'chat.empty.title': ['Ask for advice', '向顾问提问'],
  'chat.empty.text': [
    'The advisor sees your run and the tactician’s lines. It never acts in the game.',
    '顾问能看到你的对局和战术引擎的方案，但不会操作游戏。',
  ],
  'chat.empty.noGame': [
    'No game is connected, so the advisor can only speak from memory.',
    '尚未连接游戏，顾问只能凭记忆回答。',
  ],
  'chat.suggest.now': ['What should I do now?', '现在该怎么做？'],
  'chat.suggest.deck': ['What does my deck need?', '我的卡组还缺什么？'],
  'chat.suggest.route': ['Is my route safe?', '这条路线安全吗？'],
  'chat.conversation': ['Conversation', '对话记录'],
  'chat.message': ['Message', '消息'],
  'chat.placeholder': ['Ask {{model}}', '向 {{model}} 提问'],
  'chat.attachState': ['Attach state', '附带局面'],
  'chat.attachScreenshot': ['Screenshot', '截图'],
  'chat.sawState': ['saw the state', '已看局面'],
  'chat.sawScreenshot': ['saw a screenshot', '已看截图'],
  'chat.stopped': ['stopped', '已停止'],
  'chat.thinking': ['Thinking…', '思考中…'],
  'chat.retry': ['Retry', '重试'],
  'chat.raise': ['Raise the budget and retry', '提高预算并重试'],
  'chat.clear': ['Clear chat', '清空对话'],
  'chat.clear.text': ['This conversation will be deleted.', '这段对话将被删除。'],
} satisfies Catalogue;
