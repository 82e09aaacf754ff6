// The keys, and the order in which things happen.

import { comment, editRubric, giveMarks, hold, keep, step, takeOne, toggleRubricItem, undo, withdraw } from "./actions.js";
import { listCauses } from "./causes.js";
import { moveCursor, putCursor } from "./code.js";
import { ask, isDialogOpen } from "./dialog.js";
import { byId, Caution, element, messageOf, say } from "./dom.js";
import { exportMarks } from "./export.js";
import { drawFrame, show, shown, toggleTogether } from "./item.js";
import { entries, entryFor, filter, filters, highlight, nameOf, studentsFound, updateQueue } from "./queue.js";
import { queue, request, students } from "./server.js";
import { holdKeys, passKeysOn, sendCommandsTo } from "./typeahead.js";

/**
 * @typedef {object} Command
 * @property {string} does
 * @property {() => unknown} run
 * @property {boolean} [asks] It opens a dialog or the search, so the keys after it are meant for that.
 * @property {boolean} [repeats] Holding its key down does it again.
 */

/** @type {(action: (it: import("./item.js").Shown) => unknown) => () => unknown} */
const onItem = (action) => () => shown && action(shown);

/** @type {Map<string, Command>} */
const commands = new Map(Object.entries({
  k: { does: "Keep the mark, and go on", run: onItem(keep) },
  z: { does: "Give zero", run: onItem((it) => giveMarks(it, true)), asks: true },
  m: { does: "Give another mark", run: onItem((it) => giveMarks(it, false)), asks: true },
  r: { does: "Change the rubric, for everyone", run: onItem(editRubric), asks: true },
  a: { does: "Decide this item for all with the same code or cause, or stop", run: toggleTogether },
  t: { does: "Take one side of a clash, or a decision that lapsed", run: onItem(takeOne), asks: true },
  h: { does: "Hold it open, with a note for staff", run: onItem(hold), asks: true },
  w: { does: "Withdraw the decision", run: onItem(withdraw) },
  u: { does: "Undo your last action", run: undo },
  n: { does: "Next", run: () => step(1), repeats: true },
  b: { does: "Back", run: () => step(-1), repeats: true },
  ArrowDown: { does: "Choose a line, as do ↑, Page Up and Page Down", run: () => moveCursor(1), repeats: true },
  ArrowUp: { does: "", run: () => moveCursor(-1), repeats: true },
  PageDown: { does: "", run: () => moveCursor(15), repeats: true },
  PageUp: { does: "", run: () => moveCursor(-15), repeats: true },
  c: { does: "Comment on the line, for the student", run: onItem((it) => comment(it, false)), asks: true },
  s: { does: "Note on the line, for staff", run: onItem((it) => comment(it, true)), asks: true },
  "/": { does: "Find a student. Tab leads on to the filters, and Enter back", run: startSearch, asks: true },
  e: { does: "Export the marks", run: exportMarks, asks: true },
  "?": { does: "These keys", run: listKeys, asks: true },
}));

/**
 * @param {string} key
 * @returns {Command | undefined}
 */
function commandFor(key) {
  if (/^[1-9]\d*$/.test(key)) return { does: "", run: onItem((it) => toggleRubricItem(it, Number(key) - 1)) };
  return commands.get(key.length === 1 ? key.toLowerCase() : key);
}

function startSearch() {
  filter("search").focus();
  filter("search").select();
  passKeysOn();
}

/** @returns {Promise<boolean>} */
function listKeys() {
  const keys = Array.from(commands).filter(([, { does }]) => does).map(([key, { does }]) => [key === "ArrowDown" ? "↓" : key.toUpperCase(), does]);
  keys.splice(3, 0, ["1–9", "Apply an item of the rubric, or take it away"]);
  return ask("Keys", [element("dl", {}, ...keys.flatMap(([key, does]) => [element("dt", {}, element("kbd", {}, key)), element("dd", {}, does)]))]);
}

/** @type {Promise<unknown>} */
let turn = Promise.resolve();
let pending = 0;
let failures = 0;

/**
 * Each task waits for the last, so a quick marker's keys act on the items in order. After a failure, those that
 * were typed ahead are dropped.
 * @param {() => unknown} task
 */
function inTurn(task) {
  const epoch = failures;
  pending += 1;
  turn = turn.then(() => epoch === failures && task()).catch(async (error) => {
    failures += 1;
    say(messageOf(error), error instanceof Caution ? "warn" : "bad");
    await show(shown && students.has(shown.student.key) ? shown : undefined).catch(() => undefined);
  }).finally(() => { pending -= 1; });
}

/** @param {Command} command */
function perform({ run, asks }) {
  inTurn(run);
  if (asks) turn = turn.then(holdKeys());
}

sendCommandsTo((key) => {
  const command = commandFor(key);
  if (command) perform(command);
});

addEventListener("keydown", (event) => {
  if (isDialogOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target instanceof Node && filters.contains(event.target)) {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    if (event.key === "Enter") event.preventDefault();
    byId("code").focus({ preventScroll: true });
    if (event.target instanceof HTMLElement) event.target.blur();
    return;
  }
  const command = commandFor(event.key);
  const scrollsMarks = event.key.length > 1 && event.target instanceof Node && byId("marks").contains(event.target);
  if (!command || scrollsMarks) return;
  event.preventDefault();
  if (!event.repeat || (command.repeats && pending === 0)) perform(command);
});

addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const command = commandFor(target.closest("button")?.dataset.key ?? "");
  const name = target.closest("#entries li")?.getAttribute("data-name");
  const question = target.closest("#marks .aside")?.id.slice("q-".length);
  const link = target.closest("#marks a[href^='#']")?.getAttribute("href");
  if (command) perform(command);
  if (name) inTurn(() => show(entries.find((entry) => nameOf(entry) === name)).then(() => byId("decide").scrollIntoView({ block: "nearest" })));
  if (question) inTurn(onItem((it) => show(entryFor(it.student, question))));
  if (link) {
    event.preventDefault();
    putCursor(document.getElementById(link.slice(1))?.closest("li") ?? undefined, 0.3);
  }
});

byId("code").addEventListener("dblclick", (event) => {
  const command = commandFor(/** @type {Element} */ (event.target).closest(".comment.staff") ? "s" : "c");
  if (command) perform(command);
});

/** Of namesakes, none is opened until the marker chooses. */
function showFirst() {
  const found = studentsFound();
  if (found.length > 1) return show(undefined);
  const choices = entries.filter((entry) => found.length === 0 || entry.student === found[0]);
  return show(choices.find((entry) => entry.item.waits) ?? choices.find((entry) => entry.item.outcome) ?? choices[0]);
}

filters.addEventListener("input", () => inTurn(() => {
  updateQueue(true);
  return showFirst();
}));

filter("cause").addEventListener("focus", () => listCauses(filter("cause")));

/** Other markers' decisions are drawn at once, but count as seen only from the next look, when there has been time to read them. */
async function lookForNews() {
  const { version } = queue;
  await request("queue", {});
  if (pending > 0) return;
  const now = shown && students.get(shown.student.key);
  if (shown && now !== shown.student) {
    const isNews = queue.version !== version;
    if (isNews && String(now?.seen) !== String(shown.student.seen)) say("Someone else has just decided something about this student.", "warn");
    inTurn(() => show(now && shown, !isNews));
  } else if (queue.version !== version) {
    updateQueue();
    highlight(shown, false);
    if (!shown && entries.some((entry) => entry.item.waits)) inTurn(showFirst);
  }
  drawFrame();
}

inTurn(async () => {
  await request("queue", {});
  filter("question").replaceChildren(new Option("Any question", ""), ...queue.questions.map(({ id }) => new Option(id, id)));
  listCauses(filter("cause"));
  const place = new URLSearchParams(location.hash.slice(1));
  for (const [name, value] of place) if (filters.elements.namedItem(name)) filter(name).value = value;
  updateQueue(true);
  const [key, subject] = (place.get("item") ?? "").split(" ");
  const student = students.get(key);
  await (student ? show(entryFor(student, subject)) : showFirst());
  setInterval(() => pending === 0 && lookForNews().catch((error) => say(messageOf(error), "bad")), 2000);
});
