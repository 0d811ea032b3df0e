import { casual } from "./heuristic/casual.js";

export default casual("easy", "An opponent for beginners: often plays the wrong card, and forgets to call UNO.", {
  slip: { open: 0.96, hidden: 0.86 },
  forgetUno: 0.25,
  challenge: 0.15,
});
