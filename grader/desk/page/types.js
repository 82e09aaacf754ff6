// What the desk's server sends. Marks are text, exactly as the gradebook has them.

/**
 * @typedef {object} RubricItem
 * @property {string} id
 * @property {string} cost
 * @property {string} text
 * @property {string} dispute What each marker made of it, if they disagree.
 *
 * @typedef {{subject: string, title: string, out_of: string, rubric: RubricItem[]}} Criterion A marker's.
 * @typedef {{id: string, part: string, out_of: string, criteria: Criterion[]}} Question
 *
 * @typedef {object} Item
 * @property {string} subject
 * @property {string[]} questions
 * @property {string[]} kinds
 * @property {string} summary
 * @property {boolean} waits
 * @property {string} outcome
 * @property {string} ticked The rubric's items that apply.
 * @property {string} by Who made the decision in force.
 * @property {string} alike The same in items with the same code. Empty if it has to be seen alone.
 * @property {number} lot Decides whose share it is in.
 *
 * @typedef {{key: string, title: string, question: string, lost: string}} Loss
 * @typedef {{key: string, work: string, seen: number[]}} Target A student, as they were shown.
 * @typedef {Target & {id: string, name: string, total: string, items: Item[], causes: Loss[]}} Student
 * @typedef {{student: Student, item: Item}} Entry
 *
 * @typedef {object} Queue
 * @property {number} version
 * @property {boolean} is_whole If not, it has only the students who have changed.
 * @property {string} title
 * @property {string} out_of
 * @property {string} marker
 * @property {boolean} anonymous
 * @property {Question[]} questions
 * @property {number[]} seen The times of the decisions about rubrics.
 * @property {Student[]} students
 * @property {string[]} warnings
 *
 * @typedef {{by: string, words: string, marks: string, items: string[], reason: string, note: boolean, in_force: boolean}} Decision
 * @typedef {{id: string, file: string, line: number, text: string, by: string, for_staff: boolean}} LineComment
 * @typedef {{subject: string, marks?: string, items?: string[], reason?: string, note?: boolean, withdraw?: boolean}} Ruling
 *
 * @typedef {object} ItemView
 * @property {string} part
 * @property {string} marks_html
 * @property {string} code_html
 * @property {string} file
 * @property {number} line
 * @property {string} page
 * @property {{subject: string, marks: string, out_of: string}[]} marks Those that deciding it can set.
 * @property {{kind: string, message: string, hidden: boolean}[]} reviews
 * @property {Decision[]} decisions Those that stand on its subject.
 * @property {LineComment[]} comments
 *
 * @typedef {{count: number, student: string, subject: string, is_comment: boolean}} Done
 * @typedef {Record<"reasons" | "comments" | "staff_comments", string[]>} Phrases
 */

export {};
