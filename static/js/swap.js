// Sends a form with fetch, and swaps in the page that the server drew. It knows nothing of the game.
let sending = false;
let ordinary = false;

async function send(form, button) {
  const address = button?.getAttribute("formaction") ?? form.action;
  const body = new URLSearchParams(new FormData(form, button));
  const response = await fetch(address, { method: "POST", body });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const sameFiles = filesOf(page) === filesOf(document); // not so on another page, or after an upgrade
  if (response.ok && !sameFiles) return location.replace(response.url);
  if (!sameFiles || !(response.ok || response.status === 422)) throw new Error(response.statusText);
  if (response.ok) history.replaceState(null, "", response.url);
  swap(page, button);
}

function filesOf(page) {
  return [...page.querySelectorAll("link, script")].map((file) => file.outerHTML).join();
}

function swap(page, button) {
  const before = document.querySelector("main");
  const main = page.querySelector("main");
  for (const { id } of before.querySelectorAll("details[id][open]")) {
    page.getElementById(id)?.setAttribute("open", "");
  }
  const focused = page.getElementById(button?.id) ?? main.querySelector("[autofocus]");
  document.title = page.title;
  before.replaceWith(main);
  sending = false;
  document.dispatchEvent(new CustomEvent("swapped", { detail: { before, main } }));
  focused?.focus({ preventScroll: true }); // last, since it makes the browser lay the page out
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (ordinary || form.method !== "post") return;
  event.preventDefault();
  if (sending) return;
  sending = true;
  form.closest("main").ariaBusy = "true";
  send(form, button).catch(() => {
    // The browser shows whatever went wrong. If the post did arrive, this copy changes nothing.
    ordinary = true;
    form.requestSubmit(button);
    ordinary = sending = false;
    form.closest("main").ariaBusy = null;
  });
});

// Back can bring this page out of the browser's memory, after the game has moved on.
addEventListener("pageshow", (event) => event.persisted && location.reload());
