import { casual } from "./heuristic/casual.js";

export default casual("medium", "An even match for a casual player: plays well, with a slip now and then.", {
  slip: { open: 0.53, hidden: 0.38 },
  forgetUno: 0.05,
  challenge: 0.25,
});
