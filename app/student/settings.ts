// What scripts/check_page.sh writes into the page.
import { byId } from "./dom";

interface Settings {
  exercise: "bubbles" | "botanist";
  /** The name of the input file. */
  fileName: string;
  starter: string;
  sample: string;
  rubric: string;
  /** The teacher's title, or "". */
  course: string;
}

export const settings: Settings = JSON.parse(byId("settings").textContent);
