/**
 * Runs one named check and prints its result. A failure sets the exit code, and lets later checks run.
 * @param {string} name
 * @param {() => unknown} body
 * @returns {Promise<boolean>} whether it passed
 */
export async function check(name, body) {
  try {
    await body();
    console.log(`ok   ${name}`);
    return true;
  } catch (error) {
    console.log(`FAIL ${name}\n${String(error instanceof Error ? error.message : error).replace(/^/gm, '     ')}`);
    process.exitCode = 1;
    return false;
  }
}

/** @param {string[]} problems */
export function assertNone(problems) {
  if (problems.length > 0) throw new Error([...new Set(problems)].join('\n'));
}
