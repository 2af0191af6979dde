import type { ReviewNeeds } from '../electron/review/service';
import { Reviewer } from '../electron/review/reviewer';

/** A review with no worker, on a computer whose user folder is `user`. */
export const inlineReview = (user: string): ReviewNeeds => ({
  machine: { platform: 'linux', home: user, env: { XDG_DATA_HOME: user } },
  connect(setup) {
    const reviewer = new Reviewer(setup);
    return { call: (request) => reviewer.answer(request), close() {} };
  },
});
