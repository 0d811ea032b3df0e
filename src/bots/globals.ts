// Notices when users' code changes what the whole thread shares: the globals, and the built-in classes.

export interface GlobalChanges {
  /** As in "order" or "Object.prototype.clone". */
  readonly names: readonly string[];
  /** Whether they are all new globals, which our own code never reads. */
  readonly areNew: boolean;
}

/** Changed by Node, the TypeScript compiler and zod, and of no matter to a game. */
const HARMLESS = /^(Error\.(stackTraceLimit|prepareStackTrace)|__zod_\w+|Symbol\((undici|nodejs)\..*)$/;
const NOT_WATCHED_INSIDE = ["globalThis", "global", "process", "console"];

// A bot may replace these too.
const { getOwnPropertyDescriptor, getOwnPropertyNames, defineProperty, is } = Object;
const { ownKeys } = Reflect;
const root = globalThis;

interface Watched {
  readonly prefix: string;
  readonly object: object;
  readonly before: Map<PropertyKey, unknown>;
}

function ownValue(object: object, key: PropertyKey): unknown {
  const found = getOwnPropertyDescriptor(object, key);
  return found?.get ?? found?.value;
}

function watched(prefix: string, object: object): Watched {
  return { prefix, object, before: new Map(ownKeys(object).map((key) => [key, ownValue(object, key)])) };
}

/** Node makes many globals when they are first read, and a setter would hide an assignment to one. */
function watchLazyGlobal(name: string, make: () => unknown, { before }: Watched): void {
  const set = (value: unknown): unknown => defineProperty(root, name, { value, writable: true, configurable: true });
  const get = (): unknown => {
    const value = make.call(root);
    set(value);
    before.set(name, value);
    return value;
  };
  defineProperty(root, name, { get, set, configurable: true });
  before.set(name, get);
}

/** The function that it gives says what has changed since this call, if anything has. */
export function watchGlobals(): () => GlobalChanges | undefined {
  const globals = watched("", root);
  const environment = watched("process.env.", process.env);
  const all = [globals, environment];
  for (const name of getOwnPropertyNames(root)) {
    const { get, value, configurable } = getOwnPropertyDescriptor(root, name) as PropertyDescriptor;
    if (get && configurable) watchLazyGlobal(name, get, globals);
    if (Object(value) !== value || NOT_WATCHED_INSIDE.includes(name)) continue;
    all.push(watched(`${name}.`, value));
    if (value.prototype) all.push(watched(`${name}.prototype.`, value.prototype));
  }
  all.push(watched("TypedArray.prototype.", Object.getPrototypeOf(Int8Array.prototype)));

  return () => {
    const names: string[] = [];
    let areNew = true;
    for (const { prefix, object, before } of all) {
      const keys = ownKeys(object);
      const candidates = keys.length < before.size ? [...before.keys()] : keys;
      for (const key of candidates) {
        if (before.has(key) && is(before.get(key), ownValue(object, key))) continue;
        const name = prefix + String(key);
        if (HARMLESS.test(name)) continue;
        names.push(name);
        areNew &&= !before.has(key) && (object === root || object === environment.object);
      }
    }
    return names.length > 0 ? { names, areNew } : undefined;
  };
}
