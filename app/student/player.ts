// Plays the botanist's trail step by step.
import { make } from "./dom";

const STEP_MS = 450;

/** The picture starts whole, as it is in the teacher's report. */
export function addPlayer(picture: SVGElement): void {
  const parts = [...picture.querySelectorAll<SVGElement>("[data-step]")];
  if (parts.length === 0) return;
  const last = Math.max(...parts.map((part) => Number(part.dataset.step)));
  const slider = make("input", { type: "range", min: "0", max: String(last), value: String(last) });
  slider.setAttribute("aria-label", "Step");
  const button = make("button", {}, "Play");
  const label = make("span", {});
  let timer = 0;

  function show(step: number): void {
    slider.valueAsNumber = step;
    label.textContent = `Step ${step} of ${last}`;
    for (const part of parts) {
      part.classList.toggle("later", Number(part.dataset.step) > step);
      part.classList.toggle("current", Number(part.dataset.step) === step);
    }
  }

  function stop(): void {
    clearInterval(timer);
    timer = 0;
    button.textContent = "Play";
  }

  function play(): void {
    if (slider.valueAsNumber === last) show(0);
    button.textContent = "Pause";
    timer = setInterval(() => {
      show(slider.valueAsNumber + 1);
      if (slider.valueAsNumber === last) stop();
    }, STEP_MS);
  }

  button.addEventListener("click", () => (timer ? stop() : play()));
  slider.addEventListener("input", () => {
    stop();
    show(slider.valueAsNumber);
  });
  show(last);
  picture.after(make("div", { className: "player" }, button, slider, label));
}
