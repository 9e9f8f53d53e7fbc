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
