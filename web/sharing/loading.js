// The loading screen, with the words for a refused link, deal or backup.
import * as loading from "../ui/loading.js";
import { refusalText } from "./refusals.js";

/** @type {typeof loading.loadPage} */
export const loadPage = (root, title, load) => loading.loadPage(root, title, load, refusalText);

/** @param {unknown} error */
export const failure = (error) => loading.failure(refusalText(error));
