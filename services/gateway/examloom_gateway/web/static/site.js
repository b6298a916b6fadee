// Every page works without this file. It only saves reloads.

// A choice narrows the ones after it: the server draws them again, and we swap them in.
let latest = 0;
document.addEventListener("change", async ({ target }) => {
  const group = target.closest("#class");
  if (!group) return;
  const query = new URLSearchParams([...group.querySelectorAll("select")].map((one) => [one.name, one.value]));
  const mine = ++latest;
  group.setAttribute("aria-busy", "true");
  try {
    const response = await fetch(`${target.form.getAttribute("action")}?${query}`);
    if (!response.ok || response.redirected) return;
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    if (mine !== latest) return;
    const focused = document.activeElement.id;
    for (const part of document.querySelectorAll("[data-narrows]")) {
      part.replaceChildren(...fresh.getElementById(part.id).childNodes);
    }
    document.getElementById(focused)?.focus();
  } finally {
    if (mine === latest) group.removeAttribute("aria-busy");
  }
});

document.addEventListener("click", ({ target }) => {
  const field = target.dataset.fill && document.getElementById(target.dataset.fill);
  if (!field) return;
  field.closest("details")?.setAttribute("open", "");
  field.value = target.value;
  field.focus();
});

const steps = document.querySelector("[data-follow]");
if (steps) {
  const events = new EventSource(steps.dataset.follow);
  events.addEventListener("progress", ({ data }) => {
    const step = JSON.parse(data);
    for (const line of steps.children) {
      const active = step.next.includes(line.dataset.agent);
      line.classList.toggle("active", active);
      if (active || line.dataset.agent === step.agent) line.classList.toggle("done", !active);
    }
  });
  for (const ending of ["completed", "needs_review", "failed", "cancelled"]) {
    events.addEventListener(ending, () => location.reload());
  }
  events.addEventListener("error", () => {
    if (events.readyState === EventSource.CLOSED) setTimeout(() => location.reload(), 2000);
  });
}
