import { workerData } from 'node:worker_threads';
import { answerCalls } from '../platform/worker-calls';
import { Reviewer, type ReviewerSetup, type ReviewRequest } from './reviewer';

const reviewer = new Reviewer(workerData as ReviewerSetup);

answerCalls((request: ReviewRequest) => reviewer.answer(request));
