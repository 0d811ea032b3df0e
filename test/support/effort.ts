/** How many cases a property test tries: a few under `npm test`, and many when thorough.release.test.ts runs its file. */
export const effort = (quick, thorough) => (process.env.UNO_ARENA_THOROUGH ? thorough : quick);
