// Usage: guide-pages.js PAGE_FOLDER ADDRESS. Writes guide-<language>.html there, with the page's
// own chapters, pictures and words. ADDRESS is the site's, or empty.
import { readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";

const [folder, address] = process.argv.slice(2);
const STYLES = ["shell/base", "cards/cards", "guide/guide", "guide/guide-figures"];

/** @param {string} path */
const load = (path) => import(pathToFileURL(`${folder}/${path}`).href);
globalThis.fetch = async (path) => new Response(await readFile(`${folder}/${path}`, "utf8"));

const { html } = await load("vendor/lit-html.js");
const { LANGUAGES } = await load("vendor/languages.js");
const { settings } = await load("shell/settings.js");
const { loadStrings, t } = await load("shell/i18n.js");
const { inkwells } = await load("cards/inks.js");
const { chapters } = await load("guide/chapters.js");
const facts = await (await fetch("generated/guide.json")).json();

for (const language of Object.keys(LANGUAGES)) {
  settings.language = language;
  for (const area of ["common", "guide", "rules", "sheet"]) await loadStrings(area);
  await writeFile(`${folder}/${fileOf(language)}`, page(language).text);
}

/** @param {string} language */
function fileOf(language) {
  return `guide-${language}.html`;
}

/** @param {string} language */
function page(language) {
  const contents = Object.entries(chapters(facts, [], null));
  const others = Object.keys(LANGUAGES).filter((code) => code !== language);
  const play = html`<a class="button primary" href="./?lang=${language}">${t("guide.page.play")}</a>`;
  return html`<!doctype html>
<html lang=${language} dir=${LANGUAGES[language].direction}>
<head>${head(language)}</head>
<body>${inkwells}<main class="page">
  <div class="page-bar guide-bar"><h1>${t("guide.page.title")}</h1></div>
  <div class="page-body">
    ${play}
    <nav class="guide-contents" aria-label=${t("guide.contents")}>
      ${contents.map(([name]) => html`<a class="button" href="#${name}">${t(`guide.${name}`)}</a>`)}
      ${others.map((code) => html`<a class="button" lang=${code} href=${fileOf(code)}>${LANGUAGES[code].name}</a>`)}
    </nav>
    ${contents.map(
      ([name, content]) => html`<section class="guide-chapter" id=${name}>
        <h2 class="section-title">${t(`guide.${name}`)}</h2>${content}
      </section>`,
    )}
    ${play}
  </div>
</main></body>
</html>
`;
}

/** @param {string} language */
function head(language) {
  const [title, description] = [t("guide.page.title"), t("guide.game.what")];
  const absolute = html`<link rel="canonical" href=${address + fileOf(language)} />
    ${Object.keys(LANGUAGES).map((code) => html`<link rel="alternate" hreflang=${code} href=${address + fileOf(code)} />`)}
    <meta property="og:image" content="${address}screenshots/preview.jpg" />`;
  return html`<meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="dark" />
    <title>${title}</title>
    <meta name="description" content=${description} />
    <meta property="og:title" content=${title} />
    <meta property="og:description" content=${description} />
    ${address ? absolute : ""}
    <link rel="icon" href="app-icons/icon.svg" type="image/svg+xml" />
    ${STYLES.map((style) => html`<link rel="stylesheet" href="${style}.css" />`)}`;
}
