import type { Question } from '../../models/model';

/** The question that Test asks. It needs the tactician, whose code is loaded only now. */
export async function loadSampleQuestion(): Promise<Question> {
  return (await import('./sample')).sampleQuestion();
}
