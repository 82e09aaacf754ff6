// What a marker can do to the item that is open.

import { codeAtCursor, cursor } from "./code.js";
import { ask, labelled, wordsField } from "./dialog.js";
import { counted, element, say } from "./dom.js";
import { show, shown, targetsOf, tickedIn, together } from "./item.js";
import { entries, entryFor, isComment, nameOf, titleOf, updateQueue } from "./queue.js";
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
 * Goes on to the next that waits, unless the action has turned out to clash with another marker's.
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
  const waiting = new Map(entries.filter((entry) => entry.item.waits && nameOf(entry) !== lastName).map((entry) => [nameOf(entry), entry]));
  return show(waiting.get(later.find((name) => waiting.has(name)) ?? "") ?? Array.from(waiting.values())[0]);
}

/**
 * @param {Shown} it
 * @param {Ruling[]} rulings
 * @param {string} outcome In words.
 */
async function decide(it, rulings, outcome) {
  /** @type {Done} */
  const { count } = await request("decide", {}, { targets: targetsOf(it), rulings });
  say(`Saved: ${titleOf(it.item)} ${outcome} for ${count === 1 ? it.student.name || it.student.id : counted(count, "student")}.`);
}

/**
 * @param {Shown} it
 * @param {{id: string, text: string, for_staff: boolean}} comment
 * @returns {Promise<Done>}
 */
const saveComment = (it, comment) => request("comment", {}, { targets: targetsOf(it), part: it.view.part, ...(cursor() ?? { file: "", line: 0 }), ...comment });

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

/** @type {(it: Shown) => import("./types.js").Decision | undefined} */
const inForce = ({ view }) => view.decisions.find((each) => each.in_force);

/** @param {Shown} it */
export async function keep(it) {
  if (isComment(it.item)) return settleComment(it, true);
  const { subject } = it.item;
  const isCriterion = criterionOf(subject) !== undefined;
  const decided = inForce(it);
  // To one that is decided it means "done": the decision stays, and goes to any others that are taken with it.
  if (!decided || it.item.waits || (together && it.alike.some((other) => other.item.waits))) {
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
  const reason = wordsField("The reason, which the student will read", inForce(it)?.reason || suggestedReason(view), "reasons", `reason ${nameOf(it)}`);
  reason.box.dataset.suggested = "true";
  const fields = isZero ? [] : inputs.map((input, index) => labelled(`${view.marks[index].subject}, out of ${view.marks[index].out_of}`, input));
  const who = targetsOf(it).length === 1 ? "" : `, for ${targetsOf(it).length} students`;
  const title = isZero ? `Zero for ${view.marks.map((each) => each.subject).join(", ")}${who}` : `Another mark${who}`;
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
  if (await ask(title, [...fields, reason.field], "Save", save)) await goOn(it);
}

/**
 * @param {Shown} it
 * @param {number} index
 */
export async function toggleRubricItem(it, index) {
  const rubric = criterionOf(it.item.subject)?.rubric ?? [];
  if (!rubric[index]) return;
  const items = rubric.map((each) => each.id).filter((id, place) => tickedIn(it.view).includes(id) !== (place === index));
  await decide(it, [{ subject: it.item.subject, items, reason: inForce(it)?.reason }], "judged");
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
  const save = () => decide(it, [{ subject: it.item.subject, note: true, reason: note.box.value, items: tickedIn(it.view) }], "held").then(note.forgetDraft);
  if (await ask("Hold this open for someone else", [note.field], "Hold", save)) await goOn(it);
}

/** @param {Shown} it */
export async function withdraw(it) {
  if (it.view.decisions.length === 0) return say("Nothing has been decided here.", "warn");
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
  const old = it.view.comments.find((each) => each.file === place.file && each.line === place.line && each.for_staff === forStaff);
  const label = (forStaff ? "For staff alone" : "The student will read this") + (old ? ". Empty it to remove it" : "");
  const words = wordsField(label, old?.text ?? "", forStaff ? "staff_comments" : "comments", `comment ${it.student.key} ${place.file} ${place.line} ${forStaff}`);
  const save = async () => {
    const { count } = await saveComment(it, { id: old?.id ?? "", text: words.box.value, for_staff: forStaff });
    words.forgetDraft();
    if (count > 0) say(`Saved, for ${counted(count, "student")}.`);
  };
  const title = `${forStaff ? "Note for staff" : "Comment"} on ${place.file}:${place.line}`;
  if (await ask(title, [element("pre", {}, codeAtCursor()), words.field], "Save", save)) await show(it);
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
    element("p", { class: "soft small" }, "What each item takes off, and its words. A change reaches every student who has the item."),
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
