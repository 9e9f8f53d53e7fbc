/** The release that this page belongs to. The build writes it into index.html. */
export const RELEASE_ID =
  document.querySelector('meta[name="belot-release"]')?.getAttribute("content") ?? "";
