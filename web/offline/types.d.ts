/**
 * When a first visit gets a file. "opening" draws Home, "table" and "python" start play, "weights"
 * are the networks that play cards, and "later" is all the rest.
 */
export type Group = "opening" | "table" | "python" | "weights" | "later";

export interface ReleaseFile {
  /** SHA-256 of the content, in hex. */
  hash: string;
  size: number;
  /** It is published as packs/<hash>.wasm, `packed` bytes long. */
  pack: "gzip" | "xz";
  packed: number;
  type?: string;
  /** "table-fa" is "table" to a phone that shows Persian, and "later" to any other. */
  group?: Group | `${Group}-${string}`;
}

/** release.json, as tools/builder/release.py writes it. */
export interface Release {
  id: string;
  /** By path. */
  files: Record<string, ReleaseFile>;
  /** Packs that each hold a whole group end to end, in the order of `files`. */
  bundles?: Record<string, ReleaseFile>;
  /** For each part of Python, the paths of its pieces. */
  runtime: Record<string, string[]>;
}
