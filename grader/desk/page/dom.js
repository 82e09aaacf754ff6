/**
 * Text among the children stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string | false | undefined)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Makes `chosen` the one current element within `parent`.
 * @param {Element} parent
 * @param {Element | undefined} chosen
 */
export function markCurrent(parent, chosen) {
  parent.querySelector("[aria-current]")?.removeAttribute("aria-current");
  chosen?.setAttribute("aria-current", "true");
}

/** A file's name stays at the top of its pane, and hides what is under it. */
const HEADING_PIXELS = 32;

/**
 * Scrolls a pane, and never the page, so that the element can be seen.
 * @param {Element} pane
 * @param {Element} inner
 * @param {number} [depth] How far down the pane to put it, from 0 to 1. Without it, as little moves as can.
 */
export function reveal(pane, inner, depth) {
  const outer = pane.getBoundingClientRect();
  const { top, bottom } = inner.getBoundingClientRect();
  if (depth !== undefined) pane.scrollTop += top - outer.top - depth * outer.height;
  else pane.scrollTop += Math.min(top - outer.top - HEADING_PIXELS, Math.max(0, bottom - outer.bottom));
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string}
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {unknown} error
 * @returns {string}
 */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** It stops a command as a failure does, but its message passes. */
export class Caution extends Error {}

let toastTimer = 0;

/**
 * A failure stays until the next message.
 * @param {string} message
 * @param {"good" | "warn" | "bad"} tone
 */
export function say(message, tone = "good") {
  const toast = Object.assign(byId("toast"), { textContent: message, className: tone, hidden: false });
  clearTimeout(toastTimer);
  if (tone !== "bad") toastTimer = setTimeout(() => { toast.hidden = true; }, 4000);
}
