import { builtinModules } from "node:module";

/** Node's own modules and uno-arena are loaded once. A file anywhere gets this uno-arena, installed beside it or not. */
export const SHARED = new RegExp(`^(node:.*|uno-arena(/.*)?|${builtinModules.join("|")})$`);
export const isShared = (specifier: string): boolean => SHARED.test(specifier);

export const isInPackage = (path: string): boolean => /(^|[/\\])node_modules[/\\]/.test(path);
