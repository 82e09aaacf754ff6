// The item that is open: fetching it, and the panes beside its code.

import { cursor, showCode } from "./code.js";
import { byId, counted, element, reveal } from "./dom.js";
import { alikeTo, countWaiting, entries, entryFor, filter, filters, highlight, isComment, nameOf, titleOf, updateQueue } from "./queue.js";
import { criterionOf, queue, request, students } from "./server.js";

/** @typedef {import("./types.js").Entry} Entry */
/** @typedef {import("./types.js").ItemView} ItemView */
/** @typedef {Entry & {view: ItemView, alike: Entry[]}} Shown Its students are as they were when it was drawn. */

/** @type {Shown | undefined} */
export let shown;

/** Whether a decision also goes to the others with the same code. */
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

/** @type {(view: ItemView) => string[]} The rubric's items that the latest decision gave. */
export const tickedIn = (view) => view.decisions[view.decisions.length - 1]?.items ?? [];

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
 * @returns {HTMLElement[]}
 */
function buttonsOf({ item, view }) {
  if (isComment(item)) return [keyButton("k", "Keep, on the chosen line"), keyButton("z", "Remove")];
  const isCriterion = criterionOf(item.subject) !== undefined;
  const hasNoMark = view.marks.length > 0 && view.marks.every((each) => each.marks === "");
  const keep = !item.waits && view.decisions.length > 0 ? "Done" : isCriterion ? (tickedIn(view).length > 0 ? "As ticked" : "Full marks") : hasNoMark ? "Leave unmarked" : "Keep";
  return [
    keyButton("k", keep),
    ...(view.marks.length > 0 ? [keyButton("z", "Zero"), keyButton("m", "Mark…")] : []),
    ...(item.waits && view.decisions.some((each) => !each.note) ? [keyButton("t", "Take one…")] : []),
    keyButton("h", "Hold…"),
  ];
}

/** @param {Shown} it */
function drawDecision(it) {
  const { student, item, view, alike } = it;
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
    ...(alike.length > 0 ? [choice("a", together, `Decide the ${counted(alike.length, "other")} with the same code too`, together ? "on" : "off")] : []),
    element("div", { class: "buttons" }, ...buttonsOf(it)),
    element("div", { class: "buttons small" }, keyButton("c", "Comment"), keyButton("s", "Note"), keyButton("b", "Back"), keyButton("n", "Next"), keyButton("u", "Undo")));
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
  heading.textContent = waiting === 0 ? "Nothing is waiting." : filter("search").value ? "No student matches." : "Nothing waits under these filters.";
  advice.textContent = (waiting > 0 ? `${waiting} more in the whole class. ` : queue.anonymous ? "" : "Press E to export the marks. ") +
    "Press B to look back, U to undo, or / to find a student.";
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
  const view = entry && await request("item", { student: entry.student.key, subject: entry.item.subject });
  const student = entry && students.get(entry.student.key);
  updateQueue();
  if (!entry || !view || !student) {
    shown = undefined;
    drawFrame();
  } else {
    const fresh = entryFor(student, entry.item.subject);
    const drawn = { ...fresh, view, alike: alikeTo(fresh) };
    const isSame = before !== undefined && nameOf(before) === nameOf(fresh);
    shown = isOwnStep || !before ? drawn : { ...drawn, student: before.student, alike: before.alike };
    drawFrame();
    drawDecision(drawn);
    drawMarks(drawn);
    showCode(view.code_html, (isSame && cursor()) || view, isSame);
  }
  highlight(shown, isOwnStep);
  rememberPlace();
}

export function toggleTogether() {
  together = !together;
  if (shown) drawDecision(shown);
}

/** @type {(it: Shown) => import("./types.js").Target[]} */
export const targetsOf = (it) => [it, ...(together ? it.alike : [])].map(({ student: { key, work, seen } }) => ({ key, work, seen }));
