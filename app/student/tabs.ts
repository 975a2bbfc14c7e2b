// The three panels beside the editor, of which one is shown.
import { byId } from "./dom";

const PANELS = ["task", "trial", "checks"] as const;
type Panel = (typeof PANELS)[number];

export function showPanel(shown: Panel): void {
  for (const panel of PANELS) {
    const tab = byId(`${panel}-tab`);
    tab.setAttribute("aria-selected", String(panel === shown));
    tab.tabIndex = panel === shown ? 0 : -1;
    byId(panel).hidden = panel !== shown;
  }
}

export function setUpTabs(): void {
  PANELS.forEach((panel, index) => {
    const tab = byId(`${panel}-tab`);
    tab.addEventListener("click", () => showPanel(panel));
    tab.addEventListener("keydown", ({ key }) => {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      const next = PANELS[(index + PANELS.length + (key === "ArrowLeft" ? -1 : 1)) % PANELS.length];
      showPanel(next);
      byId(`${next}-tab`).focus();
    });
  });
}
