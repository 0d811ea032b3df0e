import { isBuiltin } from "node:module";

/** Node's own modules and uno-arena are loaded once. A file anywhere gets this uno-arena, installed beside it or not. */
export const isShared = (specifier: string): boolean => isBuiltin(specifier) || /^uno-arena(\/|$)/.test(specifier);

export const isInPackage = (path: string): boolean => /(^|[/\\])node_modules[/\\]/.test(path);
