export interface ReleaseFile {
  /** SHA-256 of the content, in hex. */
  hash: string;
  size: number;
  /** The size of packs/<hash>.gz. */
  packed: number;
  type?: string;
}

/** release.json, as builder/release.py writes it. */
export interface Release {
  id: string;
  /** By path. */
  files: Record<string, ReleaseFile>;
  /** For each part of Python, the paths of its pieces. */
  runtime: Record<string, string[]>;
}
