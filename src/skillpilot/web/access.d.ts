// The types of the ways in. No browser loads this file.

interface Role {
  /** Whether to ask for a copy of the key yet. Without this, the page always asks. */
  hasSomethingToLose?(): boolean;
}

interface WindowEventMap {
  beforeinstallprompt: Event & { prompt(): Promise<unknown> };
}
