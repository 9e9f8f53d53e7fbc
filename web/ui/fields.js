// Form controls shared by the screens.
import { html, nothing } from "../vendor/lit-html.js";

/** One choice among a few, side by side.
 * @template Value
 * @param {object} field
 * @param {string} field.name @param {unknown} field.legend
 * @param {[Value, unknown][]} field.choices each a value and its label
 * @param {Value} field.value @param {(value: Value) => unknown} field.onChange */
export function choiceField({ name, legend, choices, value, onChange }) {
  return html`<fieldset class="choices">
    <legend>${legend}</legend>
    <div>
      ${choices.map(
        ([choice, label]) => html`<label>
          <input type="radio" name=${name} value=${String(choice)} .checked=${choice === value}
            @change=${() => onChange(choice)} /><span>${label}</span>
        </label>`,
      )}
    </div>
  </fieldset>`;
}

/** @param {object} field
 * @param {string} field.name @param {unknown} field.label @param {unknown} [field.note]
 * @param {boolean} field.value @param {(value: boolean) => unknown} field.onChange */
export function switchField({ name, label, note, value, onChange }) {
  return html`<label class="switch">
    <span>${label}${note ? html`<small>${note}</small>` : nothing}</span>
    <input type="checkbox" role="switch" name=${name} .checked=${value}
      @change=${() => onChange(!value)} />
  </label>`;
}

/** @param {string} label @param {number} [share] from 0 to 1, where it can be known */
export function progressBar(label, share) {
  return html`<label class="work">${label}<progress value=${share ?? nothing}></progress></label>`;
}

/** For a field in which Enter only ends the typing. @param {KeyboardEvent & {target: HTMLInputElement}} event */
export function closeKeyboard({ key, target }) {
  if (key === "Enter") target.blur();
}
