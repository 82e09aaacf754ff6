// The queue: which entries the filters let through, in what order, and the list that shows them.

import { lossesIn, questionsWith } from "./causes.js";
import { byId, element, markCurrent, reveal } from "./dom.js";
import { queue, students } from "./server.js";

/** @typedef {import("./types.js").Entry} Entry */
/** @typedef {import("./types.js").Item} Item */
/** @typedef {import("./types.js").Student} Student */

export const filters = /** @type {HTMLFormElement} */ (byId("filters"));
const list = byId("entries");

/** @type {Entry[]} */
export let entries = [];

/** @type {Set<string>} What has been listed under these filters stays listed once it is decided, so nothing jumps. */
const listed = new Set();

/** @type {Map<string, {row: HTMLElement, text: string}>} */
let rows = new Map();

/** @type {(entry: Entry) => string} */
export const nameOf = ({ student, item }) => `${student.key} ${item.subject}`;

/** @type {(item: Item) => boolean} */
export const isComment = (item) => item.subject.startsWith("#");

/** @type {(item: Item) => string} */
export const titleOf = (item) => (isComment(item) ? "comment" : new Map([["", "all the work"], ["id", "roster"]]).get(item.subject) ?? item.subject);

/** @type {(name: string) => HTMLInputElement} */
export const filter = (name) => /** @type {HTMLInputElement} */ (filters.elements.namedItem(name));

/**
 * Any question can be opened, whether or not something waits in it.
 * @param {Student} student
 * @param {string} subject
 * @returns {Entry}
 */
export function entryFor(student, subject) {
  const blank = { subject, questions: [subject.split(".")[0]], kinds: [], summary: "", waits: false, outcome: "", ticked: "", by: "", alike: "", lot: 0 };
  return { student, item: student.items.find((item) => item.subject === subject) ?? blank };
}

/** @returns {string[]} In the scheme's order. */
const allSubjects = () => queue.questions.flatMap((question) => [question.id, ...question.criteria.map((each) => each.subject)]);

/** @type {() => boolean} */
export const isSearching = () => filter("search").value.trim() !== "";

/** @type {() => string} Empty unless the list is of those who have one cause. */
export const chosenCause = () => (isSearching() ? "" : filter("cause").value);

/** @returns {Student[]} Those who match what was typed. An id that was typed in full matches its student alone. */
export function studentsFound() {
  if (!isSearching()) return [];
  const typed = filter("search").value.trim();
  const matches = searchFor(typed);
  const found = Array.from(students.values()).filter((student) => matches(folded(`${student.id} ${student.name}`)));
  const owners = found.filter((student) => folded(student.id) === folded(typed));
  return owners.length > 0 ? owners : found;
}

/** @returns {Entry[]} Every question of the students who match, for an appeal as much as for a review. */
function entriesFound() {
  const subjects = allSubjects();
  return studentsFound()
    .flatMap((student) => Array.from(new Set([...subjects, ...student.items.map((item) => item.subject)]), (subject) => entryFor(student, subject)));
}

/** @returns {Entry[]} Each question in which a student has the chosen cause. */
function entriesWithCause() {
  const found = queue.questions.flatMap(({ id }) => Array.from(students.values())
    .filter((student) => questionsWith(student, chosenCause()).includes(id) || listed.has(`${student.key} ${id}`))
    .map((student) => entryFor(student, id)));
  for (const entry of found) listed.add(nameOf(entry));
  return found;
}

/** @returns {Entry[]} */
function entriesQueued() {
  const [question, kind, show] = ["question", "kind", "show"].map((name) => filter(name).value);
  const shares = Math.max(1, Math.floor(Number(filter("shares").value)));
  const share = Math.min(Math.max(1, Math.floor(Number(filter("share").value))), shares);
  /** @type {(item: Item) => boolean} */
  const isWanted = (item) => (item.waits || show === "all") && item.lot % shares === share - 1 &&
    (!question || item.questions.includes(question)) && (!kind || item.kinds.includes(kind));
  const found = Array.from(students.values())
    .flatMap((student) => student.items.map((item) => ({ student, item })))
    .filter((entry) => isWanted(entry.item) || listed.has(nameOf(entry)));
  for (const entry of found) listed.add(nameOf(entry));
  // Reviews come before the marker's criteria, which a review can make needless.
  const subjects = allSubjects();
  /** @type {(subject: string) => number} */
  const rankOf = (subject) => (subjects.includes(subject) ? subjects.indexOf(subject) : subjects.length) + (subject.includes(".") ? subjects.length : 0);
  return found.map((entry) => ({ ...entry, rank: rankOf(entry.item.subject) }))
    .sort((a, b) => a.rank - b.rank || a.item.lot - b.item.lot || a.item.alike.length - b.item.alike.length);
}

/**
 * @param {Entry} entry
 * @param {number} alike How many listed entries have its code, or 0 if it is not the first of them.
 * @returns {HTMLElement}
 */
function rowFor({ student, item }, alike) {
  const trouble = ["clash", "note"].find((kind) => item.kinds.includes(kind));
  const badge = (item.outcome && element("span", { class: "pill good" }, item.outcome)) || (trouble && element("span", { class: "pill bad" }, trouble));
  const row = element("li", { class: `${item.outcome ? "decided" : ""} ${alike === 0 ? "follows" : ""}` },
    alike > 0 && element("p", { class: "small soft" }, element("b", {}, titleOf(item)), alike > 1 && ` · ${alike} alike`, item.summary && ` · ${item.summary}`),
    element("div", { class: "spread" }, element("span", {}, student.name || student.id, isSearching() && student.name && element("span", { class: "soft small" }, ` ${student.id}`)), badge));
  row.dataset.name = nameOf({ student, item });
  return row;
}

function drawList() {
  /** @type {Map<string, number>} */
  const sizes = new Map();
  for (const { item } of entries) sizes.set(item.alike, (sizes.get(item.alike) ?? 0) + 1);
  const before = rows;
  rows = new Map(entries.map((entry, index) => {
    const { alike, outcome, kinds, summary } = entry.item;
    const size = !alike ? 1 : entries[index - 1]?.item.alike === alike ? 0 : sizes.get(alike) ?? 1;
    const text = [size, outcome, kinds, summary, entry.student.name, isSearching()].join();
    const old = before.get(nameOf(entry));
    if (old?.text === text) return [nameOf(entry), old];
    const row = rowFor(entry, size);
    old?.row.replaceWith(row);
    return [nameOf(entry), { row, text }];
  }));
  const wanted = Array.from(rows.values(), (each) => each.row);
  if (wanted.length !== list.children.length || wanted.some((row, index) => row !== list.children[index])) list.replaceChildren(...wanted);
}

/**
 * Works the entries out again, and lists them.
 * @param {boolean} afresh The filters have changed.
 */
export function updateQueue(afresh = false) {
  if (afresh) listed.clear();
  if (isSearching()) entries = entriesFound();
  else if (chosenCause()) entries = entriesWithCause();
  else entries = entriesQueued();
  drawList();
}

/**
 * @param {Entry | undefined} entry
 * @param {boolean} scrolls
 */
export function highlight(entry, scrolls) {
  const row = entry && rows.get(nameOf(entry))?.row;
  markCurrent(list, row);
  if (row && scrolls) reveal(list, row);
}

/** @returns {number} In the whole class, whatever the filters are. */
export const countWaiting = () => Array.from(students.values()).flatMap((student) => student.items).filter((item) => item.waits).length;

/**
 * @param {Entry} entry
 * @returns {Entry[]} The others that are listed and have its cause. With no cause, those that have its code, if they wait
 * or this marker has decided them just as it is.
 */
export function alikeTo({ student, item }) {
  const others = entries.filter((other) => other.student.key !== student.key && other.item.subject === item.subject);
  if (chosenCause()) return others;
  /** @type {(other: Item) => boolean} */
  const isDecidedAlike = (other) => other.by === queue.marker && other.outcome === item.outcome && other.ticked === item.ticked;
  return others.filter((other) => item.alike !== "" && other.item.alike === item.alike && (other.item.waits || isDecidedAlike(other.item)));
}

/**
 * One mark must not pass over another fault of a student's, a review that was not shown, or a colleague's decision.
 * @param {Entry} entry
 * @param {Entry} other One of those that are alike to it.
 * @returns {boolean}
 */
export function canShareMark({ student, item }, other) {
  const within = other.student.items.filter((each) => each.subject === item.subject || each.subject.startsWith(`${item.subject}.`));
  const isAnothers = within.some((each) => each.by !== "" && each.by !== queue.marker && (each !== other.item || chosenCause()));
  if (!chosenCause()) return !isAnothers;
  const hasOwnReview = within.some((each) => each.waits && (each.alike === "" || each.alike !== item.alike));
  return !hasOwnReview && !isAnothers && lossesIn(other.student, item.subject) === lossesIn(student, item.subject);
}
