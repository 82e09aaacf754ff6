// The class as the server last described it, and the one way of asking for more.

/** @typedef {import("./types.js").Queue} Queue */

/** @type {Queue} */
export let queue = { version: 0, is_whole: true, title: "", out_of: "", marker: "", anonymous: true, questions: [], seen: [], students: [], warnings: [] };

/** @type {Map<string, import("./types.js").Student>} By key, in order of name. */
export const students = new Map();

/** @param {Queue} news */
function takeIn(news) {
  if (news.version < queue.version) return;
  if (news.is_whole) {
    students.clear();
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    news.students.sort((a, b) => compare(a.name + a.id, b.name + b.id));
  }
  for (const student of news.students) students.set(student.key, student);
  queue = news;
}

/**
 * With a body it is an action. Any reply brings `queue` and `students` up to date. Throws an Error for the marker to read.
 * @template Reply
 * @param {string} name
 * @param {Record<string, string>} query
 * @param {object} [body]
 * @returns {Promise<Reply>}
 */
export async function request(name, query, body) {
  const address = `${name}.json?${new URLSearchParams({ ...query, since: String(queue.version) })}`;
  const posting = body && { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(address, posting).catch(() => undefined);
  if (response === undefined || response.status === 403) {
    throw new Error(`The desk has stopped${body ? ", so that may not have been saved" : ""}. All before it is safe. Run grader review again, and open its new address.`);
  }
  if (!response.ok) throw new Error(await response.text());
  const reply = await response.json();
  if (reply.queue) takeIn(reply.queue);
  return reply;
}

/**
 * @param {string} subject
 * @returns {import("./types.js").Criterion | undefined}
 */
export const criterionOf = (subject) => queue.questions.flatMap((question) => question.criteria).find((each) => each.subject === subject);
