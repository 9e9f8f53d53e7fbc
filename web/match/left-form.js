/** What was entered in a form and not saved, so that Back loses nothing.
 * It holds only for the `basis` from which the form was opened.
 * @template Entered */
export class LeftForm {
  /** @type {{basis: string, entered: Entered} | null} */
  #left = null;

  constructor() {
    addEventListener("belot:deleted", () => this.forget());
  }

  /** @param {unknown} basis @param {Entered} entered */
  keep(basis, entered) {
    this.#left = { basis: JSON.stringify([basis]), entered };
  }

  /** @param {unknown} basis */
  find(basis) {
    return this.#left?.basis === JSON.stringify([basis]) ? this.#left.entered : undefined;
  }

  forget() {
    this.#left = null;
  }
}
