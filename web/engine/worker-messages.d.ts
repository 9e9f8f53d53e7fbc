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
