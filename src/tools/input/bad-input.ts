/** A fault in what the user gave. It is shown as one line, and the exit code is 2. */
export class BadInput extends Error {}

const FILE_PROBLEMS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "a part of the path is not a folder",
  EEXIST: "it is a file, not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ENAMETOOLONG: "the name is too long",
  ELOOP: "its links go round in a circle",
};

/** Runs file operations on a path that the user named. */
export function onUserPath<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new BadInput(`${path}: ${FILE_PROBLEMS[code] ?? message}`);
  }
}
