import { casual } from "./heuristic/casual.js";

export default casual("easy", "An opponent for beginners: often plays the wrong card, and forgets to call UNO.", {
  slip: { open: 0.85, hidden: 0.42 },
  forgetUno: 0.25,
});
