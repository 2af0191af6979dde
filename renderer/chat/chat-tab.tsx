import type { ReactNode } from 'react';
import { Page } from '../ui';
import { ChatView } from './chat-view';

export function ChatTab(): ReactNode {
  return (
    <Page fill>
      <ChatView />
    </Page>
  );
}
