/** Returns a function that runs each job after those handed to it before. */
export function oneAtATime(): <Result>(job: () => Promise<Result>) => Promise<Result> {
  let queue: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = queue.then(job);
    queue = result.catch(() => undefined);
    return result;
  };
}
