import type { Adapter } from '../game';
import { connect } from './connection';
import { StateReader } from './reader';

export const sts2mcp: Adapter = {
  recognises: (raw) => typeof raw === 'object' && raw !== null && 'state_type' in raw,
  read: (raw) => new StateReader().read(raw),
  candidates: () => Promise.resolve(['http://127.0.0.1:15526']),
  connect,
};
