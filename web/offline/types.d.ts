export interface ReleaseFile {
  /** SHA-256 of the content, in hex. */
  hash: string;
  size: number;
  /** It is published as packs/<hash>.<pack>, `packed` bytes long. All but "xz" are gzip. */
  pack: string;
  /** The suffix of a copy that download managers leave alone. */
  alias?: string;
  packed: number;
  type?: string;
}

/** release.json, as tools/builder/release.py writes it. */
export interface Release {
  id: string;
  /** By path. */
  files: Record<string, ReleaseFile>;
  /** For each part of Python, the paths of its pieces. */
  runtime: Record<string, string[]>;
}

/** The worker's first message. It answers `greeting`, or "" if the release is not cached. */
export interface Start {
  /** The id of the cached release, or the parts of Python themselves. */
  python: string | Record<string, Blob>;
  touchPoints: number;
  greeting: string;
  /** A file for the greeting to read. */
  file?: { path: string; bytes: ArrayBuffer };
}

/** What the worker posts. */
export type Report =
  { answer: string } | { bug: string } | { fatal: string } | { lifeline: string };
