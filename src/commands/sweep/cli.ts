import { experimentCommand } from "../../cli/experiment-command.js";
import { SWEEP_OPTIONS, sweep } from "./command.js";

export const command = experimentCommand({
  options: SWEEP_OPTIONS,
  call: sweep,
  examples: [
    ["sweep heuristic random --rules classic --set stacking=false,true", "measure what a house rule does"],
    ["sweep random --set handSize=5,7,9 --players 2,3,4", "play all nine combinations of hand size and table size"],
    ["sweep heuristic:forgetUno=0,0.5,1 first --rules sesame", "vary a strategy's parameter"],
  ],
});
