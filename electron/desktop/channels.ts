export const CALL_CHANNEL = 'spiremate:call';
export const EVENT_CHANNEL = 'spiremate:event';
