// What a marker can do to the item that is open.

import { codeAtCursor, cursor } from "./code.js";
import { ask, labelled, wordsField } from "./dialog.js";
import { Caution, counted, element, say } from "./dom.js";
import { inForce, namesOf, reachOfComment, reachOfMark, show, shown, targetsOf, tickedIn } from "./item.js";
import { chosenCause, entries, entryFor, isComment, isSearching, nameOf, titleOf, updateQueue } from "./queue.js";
import { criterionOf, queue, request, students } from "./server.js";

/** @typedef {import("./item.js").Shown} Shown */
/** @typedef {import("./types.js").Done} Done */
/** @typedef {import("./types.js").Ruling} Ruling */

/** Where the marker last was, for going on or back once no item is open. */
let lastName = "";

/** @returns {number} -1 if the item that is, or was, open is not listed. */
const position = () => entries.findIndex((entry) => nameOf(entry) === (shown ? nameOf(shown) : lastName));

/** @param {number} steps */
export async function step(steps) {
  const next = entries[Math.max(0, position() + (shown ? steps : 0))];
  await (next ? show(next) : say("That is the end of the list.", "warn"));
}

/**
 * Goes on to the next that waits, unless the action has turned out to clash with another marker's. A search stays with
 * its student, and a cause with its item.
 * @param {Shown} it
 */
async function goOn(it) {
  const place = position();
  const later = [...entries.slice(place + 1), ...entries.slice(0, Math.max(place, 0))].map(nameOf);
  updateQueue();
  const now = entryFor(students.get(it.student.key) ?? it.student, it.item.subject);
  if (now.item.kinds.includes("clash") && now.item.waits) {
    say("That is saved, but it clashes with another decision.", "warn");
    return show(now);
  }
  lastName = nameOf(it);
  if (chosenCause()) return show(now);
  const waiting = new Map(entries.filter((entry) => entry.item.waits && nameOf(entry) !== lastName)
    .filter((entry) => !isSearching() || entry.student.key === it.student.key).map((entry) => [nameOf(entry), entry]));
  const next = waiting.get(later.find((name) => waiting.has(name)) ?? "") ?? Array.from(waiting.values())[0];
  return show(next ?? (isSearching() ? now : undefined));
}

/**
 * @param {Shown} it
 * @param {Ruling[]} rulings
 * @param {string} outcome In words.
 */
async function decide(it, rulings, outcome) {
  /** @type {Done} */
  const { count } = await request("decide", {}, { targets: targetsOf(reachOfMark(it)), rulings });
  say(`Saved: ${titleOf(it.item)} ${outcome} for ${count === 1 ? it.student.name || it.student.id : counted(count, "student")}.`);
}

/**
 * @param {Shown} it
 * @param {{id: string, text: string, for_staff: boolean}} comment
 * @returns {Promise<Done>}
 */
const saveComment = (it, comment) => request("comment", {},
  { targets: targetsOf(reachOfComment(it)), cause: chosenCause(), part: it.view.part, ...(cursor() ?? { file: "", line: 0 }), ...comment });

/**
 * @param {Shown} it
 * @param {boolean} keeps
 */
async function settleComment(it, keeps) {
  const { id, text, for_staff } = it.view.comments.find((each) => `#${each.id}` === it.item.subject) ?? {};
  if (id === undefined) return;
  await saveComment(it, { id, text: keeps ? text ?? "" : "", for_staff: for_staff === true });
  say(keeps ? "Saved: the comment is kept." : "Saved: the comment is removed.");
  await goOn(it);
}

/**
 * @param {Shown} it
 * @returns {string} Empty unless what is in force is a colleague's.
 */
function colleaguesDecision({ view }) {
  const decided = inForce(view);
  return decided && decided.by !== queue.marker ? `${decided.by || "A sheet"} has decided this: ${decided.words}.` : "";
}

let lastWarning = "";

/**
 * A key that needs no dialog replaces a colleague's decision only when it is pressed a second time.
 * @param {Shown} it
 */
function warnOfColleague(it) {
  const warning = colleaguesDecision(it);
  if (!warning || lastWarning === nameOf(it) + warning) return;
  lastWarning = nameOf(it) + warning;
  throw new Caution(`${warning} Press the key again to replace that.`);
}

/** @type {(group: import("./types.js").Entry[]) => HTMLElement | false} */
const whomItReaches = (group) => group.length > 1 && element("p", { class: "small group" }, `For ${counted(group.length, "student")}: ${namesOf(group)}.`);

/**
 * @param {Shown} it
 * @returns {(HTMLElement | false)[]} What a new mark would take the place of.
 */
function whatMarkReplaces(it) {
  const isReplaced = (/** @type {import("./types.js").Item} */ item) => it.view.marks.some(({ subject }) => item.subject.startsWith(`${subject}.`));
  const criteria = it.student.items.filter(isReplaced).map((item) => item.subject);
  return [
    colleaguesDecision(it) !== "" && element("p", { class: "about warn" }, `${colleaguesDecision(it)} Saving replaces that.`),
    criteria.length > 0 && element("p", { class: "about warn" }, `A mark for the whole question also settles ${criteria.join(" and ")}.`),
  ];
}

/** @param {Shown} it */
export async function keep(it) {
  if (isComment(it.item)) return settleComment(it, true);
  const { subject } = it.item;
  const isCriterion = criterionOf(subject) !== undefined;
  const decided = inForce(it.view);
  // To one that is decided it means "done": the decision stays, and goes to any others that are taken with it.
  if (!decided || it.item.waits || reachOfMark(it).some((other) => other.item.outcome !== it.item.outcome)) {
    const ruling = { subject, marks: decided?.marks, reason: decided?.reason, items: isCriterion ? tickedIn(it.view) : [] };
    await decide(it, [ruling], isCriterion ? "judged" : decided?.marks ? `given ${decided.marks}` : "kept");
  }
  return goOn(it);
}

/**
 * Only what the student can already read is offered, and without its line, which may not be everyone's.
 * @param {import("./types.js").ItemView} view
 * @returns {string}
 */
function suggestedReason(view) {
  const kinds = view.code_html ? ["rule", "doubt"] : ["hand-in"];
  const message = view.reviews.find((each) => kinds.includes(each.kind) && !each.hidden)?.message ?? "";
  return message.includes("•••") ? "" : message.replace(/^\S+:\d+: | \[[\w-]+\]$/g, "");
}

/**
 * @param {Shown} it
 * @param {boolean} isZero
 */
export async function giveMarks(it, isZero) {
  if (isComment(it.item)) return isZero ? settleComment(it, false) : undefined;
  const { item, view } = it;
  if (view.marks.length === 0) return say("This is about no one question, so it has no mark to change.", "warn");
  const isCriterion = criterionOf(item.subject) !== undefined;
  const inputs = view.marks.map(({ marks }) => Object.assign(element("input", { inputmode: "decimal" }), { value: isZero ? "0" : marks, required: view.marks.length === 1 }));
  const reason = wordsField("The reason, which the student will read", inForce(view)?.marks ? "" : suggestedReason(view), "reasons", `reason ${nameOf(it)}`);
  reason.box.dataset.suggested = "true";
  const fields = isZero ? [] : inputs.map((input, index) => labelled(`${view.marks[index].subject}, out of ${view.marks[index].out_of}`, input));
  const title = isZero ? `Zero for ${view.marks.map((each) => each.subject).join(", ")}` : "Another mark";
  const save = async () => {
    const isSeveral = view.marks[0].subject !== item.subject;
    /** @type {Ruling[]} */
    const rulings = view.marks
      .map(({ subject }, index) => ({ subject, marks: inputs[index].value.trim(), reason: reason.box.value, items: isCriterion ? tickedIn(view) : [] }))
      .filter(({ marks }, index) => !isSeveral || isZero || (marks !== "" && marks !== view.marks[index].marks));
    if (isSeveral) rulings.push({ subject: item.subject, reason: rulings.length > 0 ? "" : reason.box.value });
    await decide(it, rulings, isSeveral ? "marked" : `given ${inputs[0].value}`);
    reason.forgetDraft();
  };
  if (await ask(title, [whomItReaches(reachOfMark(it)), ...whatMarkReplaces(it), ...fields, reason.field], "Save", save)) await goOn(it);
}

/**
 * @param {Shown} it
 * @param {number} index
 */
export async function toggleRubricItem(it, index) {
  const rubric = criterionOf(it.item.subject)?.rubric ?? [];
  if (!rubric[index]) return;
  const items = rubric.map((each) => each.id).filter((id, place) => tickedIn(it.view).includes(id) !== (place === index));
  warnOfColleague(it);
  // A reason belongs to its marker, and to the mark that it was given for.
  const decided = inForce(it.view);
  const reason = decided?.by === queue.marker && !decided.marks ? decided.reason : "";
  await decide(it, [{ subject: it.item.subject, items, reason }], "judged");
  await show(it);
}

/** @param {Shown} it */
export async function takeOne(it) {
  const offered = it.view.decisions.filter((each) => !each.note);
  if (!it.item.waits || offered.length === 0) return;
  const list = element("select", { size: String(offered.length + 1) }, ...offered.map((each) => element("option", {}, `${each.by}: ${each.words}`)));
  list.selectedIndex = 0;
  const save = () => {
    const { marks, items, reason } = offered[list.selectedIndex];
    return decide(it, [{ subject: it.item.subject, marks, items, reason }], "settled");
  };
  if (await ask("Which decision stands?", [labelled("The arrow keys choose", list)], "Take it", save)) await goOn(it);
}

/** @param {Shown} it */
export async function hold(it) {
  if (isComment(it.item)) return;
  const note = wordsField("Why, for staff alone", "", undefined, `hold ${nameOf(it)}`);
  const save = () => decide(it, [{ subject: it.item.subject, note: true, reason: note.box.value }], "held").then(note.forgetDraft);
  if (await ask("Hold this open for someone else", [whomItReaches(reachOfMark(it)), note.field], "Hold", save)) await goOn(it);
}

/** @param {Shown} it */
export async function withdraw(it) {
  if (it.view.decisions.length === 0) return say("Nothing has been decided here.", "warn");
  warnOfColleague(it);
  await decide(it, [{ subject: it.item.subject, withdraw: true }], "withdrawn");
  await show(it);
}

/**
 * @param {Shown} it
 * @param {boolean} forStaff
 */
export async function comment(it, forStaff) {
  const place = cursor();
  if (!place) return say("There is no code to comment on.", "warn");
  const old = it.view.comments.find((each) => each.by === queue.marker && each.file === place.file && each.line === place.line && each.for_staff === forStaff);
  const label = (forStaff ? "For staff alone" : "The student will read this") + (old ? ". Empty it to remove it" : "");
  const words = wordsField(label, old?.text ?? "", forStaff ? "staff_comments" : "comments", `comment ${it.student.key} ${place.file} ${place.line} ${forStaff}`);
  const save = async () => {
    const { count } = await saveComment(it, { id: old?.id ?? "", text: words.box.value, for_staff: forStaff });
    words.forgetDraft();
    if (count > 0) say(`Saved, for ${counted(count, "student")}.`);
  };
  const title = `${forStaff ? "Note for staff" : "Comment"} on ${place.file}:${place.line}`;
  if (await ask(title, [element("pre", {}, codeAtCursor()), whomItReaches(reachOfComment(it)), words.field], "Save", save)) await show(it);
}

/** @param {Shown} it */
export async function editRubric(it) {
  const criterion = criterionOf(it.item.subject);
  if (!criterion) return;
  const { seen } = queue;
  const rows = [...criterion.rubric, { id: undefined, cost: "", text: "", dispute: "" }].map((item) => ({
    item,
    cost: Object.assign(element("input", { inputmode: "decimal", "aria-label": "Marks taken off", placeholder: "0.5" }), { value: item.cost }),
    text: Object.assign(element("input", { "aria-label": "What is wrong", placeholder: "A new item" }), { value: item.text }),
  }));
  const save = async () => {
    const items = rows.filter(({ item, cost, text }) => item.dispute || cost.value !== item.cost || text.value !== item.text)
      .map(({ item, cost, text }) => ({ id: item.id, cost: cost.value, text: text.value }));
    await request("rubric", {}, { subject: criterion.subject, seen, items });
    if (items.length > 0) say("Saved: the rubric has changed for the whole class.");
  };
  const fields = [
    element("p", { class: "soft small" }, "What each item takes off, and its words. A change reaches every student who has the item. Empty its words to remove it."),
    ...rows.map(({ cost, text }) => element("div", { class: "row" }, cost, text)),
  ];
  if (await ask(`The rubric of ${criterion.subject}`, fields, "Save", save)) await show(it);
}

export async function undo() {
  /** @type {Done} */
  const { count, student: key, subject, is_comment } = await request("undo", {}, {});
  const student = students.get(key);
  say(`Undone: ${is_comment ? "the comment" : student ? titleOf(entryFor(student, subject).item) : "the change to the rubric"}${student ? `, for ${count === 1 ? student.name || student.id : counted(count, "student")}` : ""}.`);
  const staysHere = !student || (shown?.student.key === key && (is_comment || subject.startsWith("part_")));
  await show(staysHere ? shown : entryFor(student, subject));
}
