export const TUNED = { simple: {}, sesame: {}, classic: {} };
