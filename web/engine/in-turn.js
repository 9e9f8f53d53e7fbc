/** Gives a way to run tasks one after another, since each needs the state that the last one left. */
export function inTurn() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @param {() => unknown} task */
  return (task) => {
    const done = last.then(task);
    last = done.catch(reportError);
    return last;
  };
}
