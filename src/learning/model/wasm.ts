// Just enough of a WebAssembly assembler for kernels.ts. An expression is its bytes, so calls nest as they do in WAT.

export type Code = readonly number[];

const ValueType = { i32: 0x7f, f32: 0x7d, v128: 0x7b } as const;

function unsigned(value: number): Code {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function signed(value: number): Code {
  return value >= -0x40 && value < 0x40 ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...signed(value >> 7)];
}

const simd = (opcode: number): Code => [0xfd, ...unsigned(opcode)];
const UNALIGNED = 0;

const operator =
  (opcode: Code) =>
  (...operands: Code[]): Code => [...operands.flat(), ...opcode];
const load =
  (opcode: Code) =>
  (address: Code, offset = 0): Code => [...address, ...opcode, UNALIGNED, ...unsigned(offset)];
const store =
  (opcode: Code) =>
  (address: Code, value: Code, offset = 0): Code => [...address, ...value, ...opcode, UNALIGNED, ...unsigned(offset)];

export const i32 = {
  const: (value: number): Code => [0x41, ...signed(value)],
  load: load([0x28]),
  loadByte: load([0x2d]),
  store: store([0x36]),
  lessThan: operator([0x48]),
  greaterThan: operator([0x4a]),
  add: operator([0x6a]),
  mul: operator([0x6c]),
  shiftLeft: operator([0x74]),
};

export const f32 = {
  load: load([0x2a]),
  store: store([0x38]),
  add: operator([0x92]),
};

export const f32x4 = {
  zero: [...simd(0x0c), ...Array<number>(16).fill(0)] as Code,
  load: load(simd(0x00)),
  loadSplat: load(simd(0x09)),
  store: store(simd(0x0b)),
  splat: operator(simd(0x13)),
  lane: (vector: Code, lane: number): Code => [...vector, ...simd(0x1f), lane],
  sqrt: operator(simd(0xe3)),
  add: operator(simd(0xe4)),
  sub: operator(simd(0xe5)),
  mul: operator(simd(0xe6)),
  div: operator(simd(0xe7)),
};

/** A parameter or a local variable: as an expression, its value. */
export type Variable = Code & { set(value: Code): Code };
type Declare = (type: keyof typeof ValueType) => Variable;

const END = 0x0b;

/** Runs the body once, and again for as long as the condition holds. */
export function doWhile(body: readonly Code[], condition: Code): Code {
  const [loop, noResult, branchIf] = [0x03, 0x40, 0x0d];
  return [loop, noResult, ...body.flat(), ...condition, branchIf, 0, END];
}

/** Declares all its parameters first, then its locals, and gives its statements. */
export type Routine = (parameter: Declare, local: Declare) => readonly Code[];

const listOf = (items: readonly Code[]): Code => [...unsigned(items.length), ...items.flat()];
const sized = (code: Code): Code => [...unsigned(code.length), ...code];
const nameOf = (text: string): Code => sized([...new TextEncoder().encode(text)]);

function compile(routine: Routine): { type: Code; body: Code } {
  const parameters: Code[] = [];
  const locals: Code[] = [];
  const variable = (list: Code[], declaration: Code): Variable => {
    const index = unsigned(parameters.length + locals.length);
    list.push(declaration);
    return Object.assign([0x20, ...index], { set: (value: Code) => [...value, 0x21, ...index] });
  };
  const statements = routine(
    (type) => variable(parameters, [ValueType[type]]),
    (type) => variable(locals, [1, ValueType[type]]),
  );
  return {
    type: [0x60, ...listOf(parameters), ...listOf([])],
    body: sized([...listOf(locals), ...statements.flat(), END]),
  };
}

/** A module that exports these routines, none of which returns a value, and works on the memory `host.memory`. */
export function assemble(routines: Readonly<Record<string, Routine>>): WebAssembly.Module {
  const names = Object.keys(routines);
  const compiled = Object.values(routines).map(compile);
  const section = (id: number, items: readonly Code[]): Code => [id, ...sized(listOf(items))];
  const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = compiled.map(({ type }) => type);
  const imports = [[...nameOf("host"), ...nameOf("memory"), 0x02, 0, 1]];
  const functions = names.map((_, index) => unsigned(index));
  const exports = names.map((name, index) => [...nameOf(name), 0x00, ...unsigned(index)]);
  const bodies = compiled.map(({ body }) => body);
  const sections = [section(1, types), section(2, imports), section(3, functions), section(7, exports)];
  return new WebAssembly.Module(Uint8Array.from([...header, ...sections.flat(), ...section(10, bodies)]));
}
