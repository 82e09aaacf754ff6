// The item that is open: fetching it, and the panes beside its code.

import { cursor, showCode } from "./code.js";
import { byId, counted, element, reveal } from "./dom.js";
import { alikeTo, canShareMark, chosenCause, countWaiting, entries, entryFor, filters, highlight, isComment, isSearching, nameOf, studentsFound, titleOf, updateQueue } from "./queue.js";
import { criterionOf, queue, request, students } from "./server.js";

/** @typedef {import("./types.js").Entry} Entry */
/** @typedef {import("./types.js").ItemView} ItemView */
/** @typedef {Entry & {view: ItemView, alike: Entry[]}} Shown Its students are as they were when it was drawn. */

/** @type {Shown | undefined} */
export let shown;

/** Whether a decision also goes to the others that are alike. It ends with the item. */
export let together = false;

/**
 * @param {string} key
 * @param {string} label
 * @returns {HTMLElement}
 */
const keyButton = (key, label) => element("button", { "data-key": key }, element("kbd", {}, key.toUpperCase()), ` ${label}`);

/**
 * @param {string} key
 * @param {boolean} isOn
 * @param {string} label
 * @param {string} figure
 * @returns {HTMLElement}
 */
const choice = (key, isOn, label, figure) => element("button", { class: "choice", "data-key": key, "aria-pressed": String(isOn) },
  element("kbd", {}, key.length === 1 ? key.toUpperCase() : ""), element("span", {}, label), element("span", { class: "figure" }, figure));

/** @type {(view: ItemView) => import("./types.js").Decision | undefined} */
export const inForce = (view) => view.decisions.find((each) => each.in_force);

/** @type {(view: ItemView) => string[]} The rubric's items of the decision in force, or else of the latest. */
export const tickedIn = (view) => (inForce(view) ?? view.decisions[view.decisions.length - 1])?.items ?? [];

/** @type {(group: Entry[]) => string} */
export const namesOf = (group) => group.map(({ student }) => student.name || student.id).join(", ");

/**
 * @param {Shown} it
 * @returns {(HTMLElement | false)[]}
 */
function groupOf(it) {
  if (it.alike.length === 0) return [];
  const label = `Decide the ${counted(it.alike.length, "other")} with the same ${chosenCause() ? "cause" : "code"} too`;
  const sharing = it.alike.filter((other) => canShareMark(it, other));
  const apart = it.alike.filter((other) => !sharing.includes(other));
  return [
    choice("a", together, label, together ? "on" : "off"),
    together && sharing.length > 0 && element("p", { class: "about warn group" }, `This also reaches ${namesOf(sharing)}.`),
    together && apart.length > 0 && element("p", { class: "about quiet group" },
      `A comment also reaches ${namesOf(apart)}. A mark does not, since there is more to decide in their answers.`),
  ];
}

/**
 * @param {Shown} it
 * @returns {HTMLElement[]}
 */
function rubricOf({ item, view }) {
  const criterion = criterionOf(item.subject);
  if (!criterion) return [];
  const { marks, out_of } = view.marks[0];
  return [
    element("p", { class: "spread" }, element("b", {}, criterion.title), element("span", { class: "buttons small" }, keyButton("r", "Rubric…")),
      element("span", { class: "figure", id: "given" }, `${marks || "–"} / ${out_of}`)),
    ...criterion.rubric.flatMap((each, index) => [
      choice(String(index + 1), tickedIn(view).includes(each.id), each.text, each.cost === "0" ? "0" : `−${each.cost}`),
      ...(each.dispute ? [element("p", { class: "about bad small" }, `Markers disagree. ${each.dispute}. Press R to settle it.`)] : []),
    ]),
  ];
}

/**
 * @param {Shown} it
 * @returns {string}
 */
function meaningOfKeep({ item, view }) {
  if (!item.waits && view.decisions.length > 0) return "Done";
  if (inForce(view)?.marks) return `Keep ${inForce(view)?.marks}`;
  if (criterionOf(item.subject)) return tickedIn(view).length > 0 ? "As ticked" : "Full marks";
  if (view.marks.length > 0 && view.marks.every((each) => each.marks === "")) return "Leave unmarked";
  return view.marks.length === 1 ? `Keep ${view.marks[0].marks}` : "Keep";
}

/**
 * @param {Shown} it
 * @returns {HTMLElement[]}
 */
function buttonsOf(it) {
  const { item, view } = it;
  if (isComment(item)) return [keyButton("k", "Keep, on the chosen line"), keyButton("z", "Remove")];
  return [
    keyButton("k", meaningOfKeep(it)),
...(view.marks.length > 0 ? [keyButton("z", "Zero"), keyButton("m", "Mark…")] : []),
    ...(item.waits && view.decisions.some((each) => !each.note) ? [keyButton("t", "Take one…")] : []),
    keyButton("h", "Hold…"),
    ...(view.decisions.length > 0 ? [keyButton("w", "Withdraw")] : []),
  ];
}

/** @param {Shown} it */
function drawDecision(it) {
  const { student, item, view } = it;
  const reviews = view.reviews.filter((each) => each.kind !== "criterion");
  const name = student.name || student.id;
  byId("decide").replaceChildren(
    element("div", { class: "spread" },
      element("h2", {}, view.page ? element("a", { href: `staff/${view.page}`, target: "_blank" }, name) : name),
      element("span", { class: "figure" }, student.total || "–", element("span", { class: "soft" }, ` / ${queue.out_of}`))),
    element("p", { class: "soft small" }, student.name && student.id && `${student.id} · `, element("code", {}, titleOf(item)), " ",
      (item.waits || item.outcome !== "") && element("span", { class: `pill ${item.waits ? "warn" : "good"}`, id: "state" }, item.waits ? "waiting" : "decided")),
    ...reviews.map((each) => element("p", { class: `about ${!item.waits ? "quiet" : each.kind === "clash" ? "bad" : "warn"}` }, each.message)),
    ...rubricOf(it),
    ...(item.waits ? [] : view.decisions.map((each) => element("p", { class: "small soft" }, `${each.by}${each.by && ": "}${each.words}`))),
    element("div", {}, ...groupOf(it)),
    element("div", { class: "actions" },
      element("div", { class: "buttons" }, ...buttonsOf(it)),
      element("div", { class: "buttons small" }, keyButton("c", "Comment"), keyButton("s", "Note"), keyButton("b", "Back"), keyButton("n", "Next"), keyButton("u", "Undo"))));
}

/**
 * Questions that the item is not about shrink to their marks.
 * @param {Shown} it
 */
function drawMarks({ item, view }) {
  const pane = byId("marks");
  pane.innerHTML = view.marks_html;
  const about = [...item.questions, ...view.marks.map((each) => each.subject)].map((id) => `q-${id}`);
  const sections = Array.from(pane.querySelectorAll(".question[id]"));
  const first = sections.find((section) => about.includes(section.id));
  for (const section of sections) section.classList.toggle("aside", !about.includes(section.id));
  pane.scrollTop = 0;
  if (first && first !== sections[0]) reveal(pane, first.children[0]);
}

/**
 * @param {number} waiting
 * @returns {string[]} A heading, and advice.
 */
function whyNothingIsOpen(waiting) {
  const found = studentsFound().length;
  if (found > 0) return [`${counted(found, "student")} found.`, "Choose one from the list, or type more of the name or the id."];
  if (isSearching()) return ["No student matches.", "Try a part of the name or the id."];
  if (waiting > 0) return ["Nothing waits under these filters.", `${waiting} more in the whole class.`];
  return ["Nothing is waiting.", `${queue.anonymous ? "" : "Press E to export the marks. "}Press / to find a student.`];
}

/** The parts that do not depend on the item. */
export function drawFrame() {
  const waiting = countWaiting();
  const here = entries.filter((entry) => entry.item.waits).length;
  document.title = `${queue.title}: the desk`;
  byId("title").textContent = queue.title;
  byId("marker").textContent = `Marking as ${queue.marker}${queue.anonymous ? ", anonymously" : ""}`;
  Object.assign(byId("progress"), {
    textContent: waiting === 0 ? "Nothing waits" : here === waiting ? `${waiting} waiting` : `${here} waiting here, ${waiting} in all`,
    className: `pill ${waiting === 0 ? "good" : "warn"}`,
  });
  byId("class-page").hidden = byId("export").hidden = queue.anonymous;
  byId("warnings").hidden = queue.warnings.length === 0;
  byId("warnings").replaceChildren(...queue.warnings.map((each) => element("p", {}, `Take note: ${each}.`)));
  for (const id of ["decide", "code", "marks"]) byId(id).hidden = !shown;
  const [heading, advice] = byId("empty").children;
  byId("empty").hidden = shown !== undefined;
  [heading.textContent, advice.textContent] = whyNothingIsOpen(waiting);
}

/** The address keeps the filters and the item, so a reload comes back to them. */
function rememberPlace() {
  const place = new URLSearchParams(Array.from(new FormData(filters), ([name, value]) => [name, String(value)]));
  if (shown) place.set("item", nameOf(shown));
  history.replaceState(null, "", `#${place}`);
}

/**
 * @param {Entry | undefined} entry Nothing closes the item.
 * @param {boolean} isOwnStep If not, what the marker is taken to have seen stays as it was.
 */
export async function show(entry, isOwnStep = true) {
  const before = shown;
  /** @type {ItemView | undefined} */
  const view = entry && await request("item", { student: entry.student.key, subject: entry.item.subject, cause: chosenCause() });
  const student = entry && students.get(entry.student.key);
  updateQueue();
  if (!entry || !view || !student) {
    shown = undefined;
    together = false;
    drawFrame();
  } else {
    const fresh = entryFor(student, entry.item.subject);
    const drawn = { ...fresh, view, alike: alikeTo(fresh) };
    const isSame = before !== undefined && nameOf(before) === nameOf(fresh);
    together &&= isSame;
    shown = isOwnStep || !before ? drawn : { ...drawn, student: before.student, alike: before.alike };
    drawFrame();
    drawDecision({ ...drawn, alike: shown.alike });
    drawMarks(drawn);
    showCode(view.code_html, (isSame && cursor()) || view, isSame);
  }
  highlight(shown, isOwnStep);
  rememberPlace();
}

export function toggleTogether() {
  together = !together && shown !== undefined && shown.alike.length > 0;
  if (shown) drawDecision(shown);
}

/** @type {(it: Shown) => Entry[]} Those whom a comment reaches, this item first. */
export const reachOfComment = (it) => [it, ...(together ? it.alike : [])];

/** @type {(it: Shown) => Entry[]} */
export const reachOfMark = (it) => reachOfComment(it).filter((other) => other === it || canShareMark(it, other));

/** @type {(group: Entry[]) => import("./types.js").Target[]} */
export const targetsOf = (group) => group.map(({ student: { key, work, seen } }) => ({ key, work, seen }));
