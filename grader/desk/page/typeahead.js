// Keys that are typed while a dialog or the search box is on its way, or a dialog is being saved, wait until there is somewhere for them to go.

/** @type {string[] | undefined} */
let waiting;

/** @type {(key: string) => void} */
let runCommand = () => undefined;

/** @param {(key: string) => void} handler It gets each key that no dialog is open for. */
export function sendCommandsTo(handler) {
  runCommand = handler;
}

/** @returns {() => void} Drops the keys, unless they have been passed on by then. */
export function holdKeys() {
  /** @type {string[]} */
  const keys = [];
  waiting = keys;
  return () => {
    if (waiting === keys) waiting = undefined;
  };
}

/**
 * @param {Element | null} field
 * @param {string} key
 */
function typeInto(field, key) {
  const isText = field instanceof HTMLTextAreaElement || (field instanceof HTMLInputElement && ["text", "search"].includes(field.type));
  if (!isText || (key.length > 1 && key !== "Backspace")) {
    // What follows a key that cannot be passed on must not act either.
    setTimeout(holdKeys());
    return;
  }
  const end = field.selectionEnd ?? 0;
  const start = key === "Backspace" && field.selectionStart === end ? Math.max(0, end - 1) : field.selectionStart ?? 0;
  field.setRangeText(key === "Backspace" ? "" : key, start, end, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {string} key
 */
function typeIntoDialog(dialog, key) {
  if (key === "Enter") {
    dialog.querySelector("form")?.requestSubmit();
  } else if (key === "Escape") {
    dialog.dispatchEvent(new Event("cancel"));
  } else if (key === "Tab") {
    const fields = /** @type {HTMLElement[]} */ (Array.from(dialog.querySelectorAll("input, textarea, select")));
    const next = fields[fields.indexOf(/** @type {HTMLElement} */ (document.activeElement)) + 1];
    next?.focus();
    if (next instanceof HTMLInputElement) next.select();
  } else {
    typeInto(document.activeElement, key);
  }
}

export function passKeysOn() {
  const keys = waiting ?? [];
  waiting = undefined;
  for (const key of keys) {
    const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
    // The key before may have started another wait.
    const later = /** @type {string[] | undefined} */ (waiting);
    const search = document.activeElement instanceof HTMLInputElement ? document.activeElement : undefined;
    if (later) later.push(key);
    else if (dialog) typeIntoDialog(dialog, key);
    else if (search && (key === "Enter" || key === "Escape")) search.blur();
    else if (search) typeInto(search, key);
    else runCommand(key);
  }
}

addEventListener("keydown", (event) => {
  if (!waiting || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat && event.key !== "Shift") waiting.push(event.key);
}, { capture: true });
