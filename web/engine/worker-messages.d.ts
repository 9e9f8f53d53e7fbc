/** The worker's first message. It answers `greeting`, or "" if the release is not cached. */
export interface Start {
  /** The id of the cached release, or the parts of Python themselves. */
  python: string | Record<string, Blob>;
  touchPoints: number;
  greeting: string;
  /** A file for the greeting to read. */
  file?: { path: string; bytes: ArrayBuffer };
  /** Start from this release's snapshot if it is trusted and good, and else make one. */
  snapshot?: { release: string; isTrusted: boolean };
}

/** The part of Python that had zeros in it at the start. The worker answers "". */
export interface LateWeights {
  weights: Blob;
  file?: never;
}

/** What the worker posts. */
export type Report =
  | { answer: string; restored?: boolean }
  | { bug: string }
  | { fatal: string }
  | { lifeline: string };
