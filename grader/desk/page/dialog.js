// Asking the marker for something, in a dialog that the keyboard can fill in and send.

import { element, markCurrent, messageOf, reveal } from "./dom.js";
import { request } from "./server.js";
import { holdKeys, passKeysOn } from "./typeahead.js";

/** @returns {boolean} */
export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/**
 * The dialog stays open, with all that was typed, until `save` succeeds or the marker leaves it.
 * @param {string} title
 * @param {(HTMLElement | false)[]} fields
 * @param {string} [verb] Without it, there is nothing to save.
 * @param {() => Promise<unknown>} [save]
 * @returns {Promise<boolean>} Whether it was saved.
 */
export function ask(title, fields, verb, save) {
  const failure = element("p", { role: "alert" });
  const leave = element("button", { type: "button" }, verb ? "Cancel" : "Close");
  const form = element("form", { autocomplete: "off" }, element("h2", { id: "asked" }, title), ...fields, failure,
    element("div", { class: "buttons" }, verb && element("button", { class: "primary" }, verb), leave));
  const dialog = document.body.appendChild(element("dialog", { "aria-labelledby": "asked" }, form));
  dialog.showModal();
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement) focused.select();
  return new Promise((resolve) => {
    let isSaving = false;
    const end = (/** @type {boolean} */ isSaved) => { dialog.close(); dialog.remove(); resolve(isSaved); };
    leave.onclick = () => { if (!isSaving) end(false); };
    dialog.addEventListener("cancel", () => { if (!isSaving) end(false); });
    form.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || !(event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLSelectElement)) return;
      event.preventDefault();
      form.requestSubmit();
    };
    form.onsubmit = async (event) => {
      event.preventDefault();
      if (isSaving) return;
      if (!save) return end(false);
      isSaving = true;
      const dropKeys = holdKeys();
      await save().then(() => {
        end(true);
        passKeysOn();
      }, (error) => {
        dropKeys();
        failure.textContent = messageOf(error);
        if (!dialog.open) dialog.showModal();
      });
      isSaving = false;
    };
    passKeysOn();
  });
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 * @returns {HTMLElement}
 */
export const labelled = (label, input) => element("label", {}, element("span", { class: "small soft" }, label), input);

/**
 * A box for words, over a list of earlier ones that the arrow keys pick from. What is typed outlasts a reload.
 * @param {string} label
 * @param {string} text
 * @param {keyof import("./types.js").Phrases | undefined} kind
 * @param {string} draftName
 * @returns {{field: HTMLElement, box: HTMLTextAreaElement, forgetDraft: () => void}}
 */
export function wordsField(label, text, kind, draftName) {
  const box = element("textarea", { rows: "3" });
  const list = element("ul", { class: "phrases small" });
  box.value = sessionStorage.getItem(draftName) ?? text;
  /** @type {string[]} */
  let phrases = [];
  const narrow = (/** @type {string} */ typed) => {
    const matches = searchFor(typed);
    list.replaceChildren(...phrases.filter((each) => matches(folded(each))).map((each) => element("li", {}, each)));
  };
  const pick = (/** @type {Element | null | undefined} */ row) => {
    if (!row) return;
    markCurrent(list, row);
    reveal(list, row);
    box.value = row.textContent ?? "";
    box.focus();
  };
  // Words that were only suggested give way to what is typed.
  box.onfocus = () => {
    if (box.dataset.suggested && box.value === text) box.select();
  };
  box.oninput = () => { sessionStorage.setItem(draftName, box.value); narrow(box.value); };
  box.onkeydown = (event) => {
    const now = list.querySelector("[aria-current]");
    const next = event.key === "ArrowDown" && box.selectionEnd === box.value.length ? now?.nextElementSibling ?? list.firstElementChild
      : event.key === "ArrowUp" ? now?.previousElementSibling : undefined;
    if (next) event.preventDefault();
    pick(next);
  };
  list.onclick = (event) => pick(/** @type {Element} */ (event.target).closest("li"));
  if (kind) {
    /** @type {Promise<import("./types.js").Phrases>} */ (request("phrases", {})).then((all) => {
      phrases = all[kind];
      narrow(box.value === text ? "" : box.value);
    }, () => undefined);
  }
  return { field: element("div", {}, labelled(label, box), list), box, forgetDraft: () => sessionStorage.removeItem(draftName) };
}
