import { Component, type ReactNode } from 'react';
import { type Notice, toNotice } from '#shared/notice';
import { t } from '#shared/text';
import { Button, NoticeView, Page } from '../ui';

/** Keeps a fault in one tab from blanking the window, and Pause with it. */
export class Boundary extends Component<{ children: ReactNode }, { notice?: Notice }> {
  override state: { notice?: Notice } = {};

  static getDerivedStateFromError(error: unknown): { notice: Notice } {
    return { notice: toNotice(error) };
  }

  override render(): ReactNode {
    if (!this.state.notice) return this.props.children;
    const retry = (
      <Button size="small" onClick={() => this.setState({ notice: undefined })}>
        {t('ui.retry')}
      </Button>
    );
    return (
      <Page>
        <NoticeView notice={this.state.notice} actions={retry} />
      </Page>
    );
  }
}
