/**
 * Keeps the widget's keys from a host with shortcuts, which sees only the element as their target.
 * The board stops its own arrows; this stops what the browser handles, and the rest of each stroke.
 */
export function keepKeysFromHost(root: ShadowRoot): void {
  const kept = new Set<string>();
  const on = root.addEventListener.bind(root) as HTMLElement["addEventListener"];
  on("keydown", ({ code }) => kept.add(code), { capture: true });
  on("keydown", (event) => {
    const { key, target } = event;
    const typing =
      (target as Element).matches("input, select") && key !== "Tab" && key !== "Escape";
    if (typing || key === "Enter" || key === " ") event.stopPropagation();
    else kept.delete(event.code);
  });
  on("keypress", (event) => kept.has(event.code) && event.stopPropagation());
  on("keyup", (event) => kept.delete(event.code) && event.stopPropagation());
}
