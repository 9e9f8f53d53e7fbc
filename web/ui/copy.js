/** Copies a field's text, and tells whether it could. If not, the text is left selected.
 * @param {HTMLInputElement | HTMLTextAreaElement} field */
export async function copyField(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard, but a selection can still be copied.
    field.closest("details")?.setAttribute("open", "");
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}
