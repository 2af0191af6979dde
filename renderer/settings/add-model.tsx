import { Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { type Notice, noticeText, toNotice } from '#shared/notice';
import { t } from '#shared/text';
import { Button, NoticeView, Row, showFailure, TextField } from '../ui';
import { afterEdits, edit } from './edits';

const MATCHES_SHOWN = 6;

interface Listing {
  ids?: string[];
  notice?: Notice;
}

/** The endpoint's models, asked for once `wanted`, and again with each `revision`. */
function useListing(endpoint: string, wanted: boolean, revision: number): Listing {
  const [listing, setListing] = useState<Listing>({});
  useEffect(() => {
    if (!wanted) return undefined;
    let current = true;
    afterEdits('models.list', { id: endpoint }).then(
      (ids) => current && setListing({ ids }),
      (error: unknown) => current && setListing({ notice: toNotice(error) }),
    );
    return () => {
      current = false;
    };
  }, [endpoint, wanted, revision]);
  return listing;
}

const matching = (text: string, listed: string[]): string[] =>
  listed.filter((id) => id.toLowerCase().includes(text.toLowerCase()));

/** The listed model that the text can only mean, else the text itself, since a list may be incomplete. */
function meantBy(text: string, listed: string[]): string {
  if (!text || listed.includes(text)) return text;
  const matches = matching(text, listed);
  const whole = matches.find((id) => id.length === text.length);
  return whole ?? (matches.length === 1 ? matches[0] : undefined) ?? text;
}

interface AddModelProps {
  endpoint: string;
  added: string[];
  /** Above 0 once the address or key has been saved. */
  revision: number;
  typed: string;
  onType: (text: string) => void;
}

export function AddModel({ endpoint, added, revision, typed, onType }: AddModelProps): ReactNode {
  const [another, setAnother] = useState(false);
  const [showAll, setShowAll] = useState(false);
  const [asked, setAsked] = useState(0);
  const [mistake, setMistake] = useState<string>();
  const adding = useRef(false);
  const open = another || added.length === 0;
  const { ids, notice } = useListing(endpoint, open && asked + revision > 0, asked + revision);
  const askAgain = (): void => setAsked(asked + 1);

  async function add(model: string | Promise<string>): Promise<void> {
    if (adding.current) return;
    adding.current = true;
    try {
      const id = await edit('models.add', { endpoint, model: await model });
      onType('');
      setAnother(false);
      afterEdits('models.test', { id }).catch(showFailure);
    } catch (error) {
      setMistake(noticeText(toNotice(error)));
    } finally {
      adding.current = false;
    }
  }

  if (!open) {
    return (
      <Row>
        <Button size="small" variant="ghost" icon={Plus} onClick={() => setAnother(true)}>
          {t('settings.model.another')}
        </Button>
      </Row>
    );
  }
  const wanted = typed.trim();
  const matches = matching(wanted, ids ?? []).filter((id) => !added.includes(id));
  const meant = meantBy(wanted, ids ?? []);

  /** Enter may come before the list does. */
  async function meantOnceListed(): Promise<string> {
    if (ids ?? notice) return meant;
    return meantBy(wanted, await afterEdits('models.list', { id: endpoint }).catch(() => []));
  }

  return (
    <form
      className="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        if (wanted) void add(meantOnceListed());
      }}
    >
      <div onFocus={() => asked + revision === 0 && askAgain()}>
        <TextField
          label={t('settings.model')}
          value={typed}
          placeholder={t('settings.model.placeholder')}
          maxLength={200}
          autoFocus={another}
          hint={meant !== wanted && t('settings.model.meant', { id: meant })}
          error={mistake}
          onChange={(text) => {
            onType(text);
            setMistake(undefined);
          }}
          after={
            <Button type="submit" variant="primary" disabled={!wanted}>
              {t('settings.model.add')}
            </Button>
          }
        />
      </div>
      {(matches.length > 0 || meant !== wanted) && (
        <div className="settings-matches" role="group" aria-label={t('settings.model.listed')}>
          {matches.slice(0, showAll ? undefined : MATCHES_SHOWN).map((id) => (
            <Button key={id} size="small" icon={Plus} title={id} onClick={() => add(id)}>
              <span className="truncate">{id}</span>
            </Button>
          ))}
          {meant !== wanted && (
            <Button size="small" variant="ghost" onClick={() => add(wanted)}>
              <span className="truncate">{t('settings.model.asTyped', { id: wanted })}</span>
            </Button>
          )}
        </div>
      )}
      {matches.length > MATCHES_SHOWN && (
        <Row>
          <Button size="small" variant="ghost" aria-expanded={showAll} onClick={() => setShowAll(!showAll)}>
            {showAll ? t('settings.model.fewer') : t('settings.model.more', { count: matches.length })}
          </Button>
        </Row>
      )}
      {notice && (
        <NoticeView
          notice={{ ...notice, next: undefined }}
          tone="warn"
          actions={
            <Button size="small" onClick={askAgain}>
              {t('settings.model.listAgain')}
            </Button>
          }
        />
      )}
    </form>
  );
}
