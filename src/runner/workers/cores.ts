import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { posix } from "node:path";

const CGROUPS = "/sys/fs/cgroup";

function readOrEmpty(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

function withParents(folder: string): string[] {
  return folder === "/" ? [folder] : [folder, ...withParents(posix.dirname(folder))];
}

/** The cores' worth of time that this process's cgroup and those above it allow, under version 1 or 2. */
export function cpuQuota(read = readOrEmpty): number {
  const quotas = [...read("/proc/self/cgroup").matchAll(/^\d+:([^:]*):(\/.*)$/gm)].flatMap(([, controllers, own]) => {
    if (controllers === "") return withParents(own).map((folder) => read(posix.join(CGROUPS, folder, "cpu.max")));
    if (!controllers.split(",").includes("cpu")) return [];
    return withParents(own).map((folder) =>
      ["quota", "period"].map((name) => read(posix.join(CGROUPS, "cpu", folder, `cpu.cfs_${name}_us`))).join(" "),
    );
  });
  const cores = quotas.map((text) => text.trim().split(/\s+/).map(Number)).map(([quota, period]) => quota / period);
  return Math.min(...cores.filter((count) => count > 0));
}

/** Node 20 counts the machine's cores even in a container that may use only a few of them. */
export const usableCores = (): number => Math.min(availableParallelism(), Math.ceil(cpuQuota()));
