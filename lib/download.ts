// Downloads the parts of the program that load on demand, in such a way that a failed download can
// be retried.

/**
 * The error thrown when a part of the program could not be downloaded. Trying again may succeed.
 */
export class DownloadError extends Error {
  constructor(cause: unknown) {
    super("A part of sumsq could not be downloaded", { cause });
  }
}

const failures = new Map<string, number>();

/**
 * Runs a dynamic import in such a way that a failed download can be retried later. `load` must be
 * just `() => import(…)`, because a retry imports the failed URL directly and skips `load`'s other
 * code.
 */
export async function download<Module>(load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (error) {
    // A failed download is reported as a TypeError. Any other error was thrown by the module's own
    // code.
    if (!(error instanceof TypeError)) throw error;
    const address = /https?:\/\/\S+/.exec(error.message)?.[0];
    if (address === undefined) throw new DownloadError(error);
    // Chromium caches a failed import and fetches the module again only under a different URL, so
    // each retry adds a new query string.
    const attempt = failures.get(address) ?? 0;
    return import(/* @vite-ignore */ `${address}?attempt=${attempt}`).catch((cause: unknown) => {
      failures.set(address, attempt + 1);
      throw new DownloadError(cause);
    });
  }
}

/**
 * Fetches one of the program's own files and reads it with `read`. Any failure becomes a
 * `DownloadError`.
 */
export async function fetchPart<Body>(
  address: string | URL,
  read: (response: Response) => Promise<Body>,
): Promise<Body> {
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return await read(response);
  } catch (error) {
    throw new DownloadError(error);
  }
}
