import { casual } from "./heuristic/casual.js";

export default casual("medium", "An even match for a casual player: plays well, with a slip now and then.", {
  slip: { open: 0.48, hidden: 0.21 },
  forgetUno: 0,
});
