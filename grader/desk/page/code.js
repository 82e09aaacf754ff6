// The pane of code, and the cursor that picks a line for a comment.

import { byId, element, markCurrent, reveal } from "./dom.js";

/** @typedef {{file: string, line: number}} Place */

const pane = byId("code");

/** @returns {HTMLLIElement[]} */
const allLines = () => Array.from(pane.querySelectorAll("li"));

/** @returns {HTMLLIElement | undefined} */
const currentLine = () => allLines().find((line) => line.hasAttribute("aria-current"));

/**
 * @param {HTMLLIElement} line
 * @returns {Place}
 */
function placeOf(line) {
  const listing = /** @type {HTMLElement} */ (line.closest(".listing"));
  return { file: listing.dataset.file ?? "", line: line.value || Array.from(listing.querySelectorAll("li")).indexOf(line) + 1 };
}

/** @returns {Place | undefined} */
export function cursor() {
  const line = currentLine();
  return line && placeOf(line);
}

/** @returns {string} The code under the cursor, without the remarks on it. */
export function codeAtCursor() {
  return Array.from(currentLine()?.childNodes ?? [], (node) => (node.nodeName === "P" ? "" : node.textContent)).join("").trim();
}

/**
 * @param {HTMLLIElement | undefined} line
 * @param {number} [depth] As for reveal.
 */
export function putCursor(line, depth) {
  if (!line) return;
  markCurrent(pane, line);
  /** @type {HTMLDetailsElement} */ (line.closest("details")).open = true;
  reveal(pane, line, depth);
}

/** @param {number} lines */
export function moveCursor(lines) {
  const all = allLines();
  const now = currentLine();
  putCursor(all[Math.min(Math.max(0, (now ? all.indexOf(now) : 0) + lines), all.length - 1)]);
}

/**
 * @param {string} html From the server, which has escaped all that a student wrote.
 * @param {Place} place
 * @param {boolean} staysPut It is the same code as before, and should not move under the reader.
 */
export function showCode(html, place, staysPut) {
  const scrolled = pane.scrollTop;
  pane.innerHTML = html;
  if (!html) pane.append(element("p", { class: "soft" }, "There is no code to show."));
  const listings = Array.from(pane.querySelectorAll("details"));
  for (const listing of listings) listing.open = true;
  pane.scrollTop = staysPut ? scrolled : 0;
  const lines = Array.from((listings.find((each) => each.dataset.file === place.file) ?? pane).querySelectorAll("li"));
  putCursor(lines.find((line) => line.value === place.line) ?? lines[place.line - 1] ?? lines[0], staysPut ? undefined : 0.3);
}

pane.addEventListener("click", (event) => putCursor(/** @type {Element} */ (event.target).closest("li") ?? undefined));
