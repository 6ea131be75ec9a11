// Sends a form with fetch, and swaps in the page that the server drew. It knows nothing of the game.
const ALWAYS_NEW = "[autofocus], [data-at]"; // only a new element is read out, or animated, again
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
  if (response.ok && response.url !== location.href) history.replaceState(null, "", response.url);
  swap(page, button?.id);
}

function filesOf(page) {
  return [...page.querySelectorAll("link, script")].map((file) => file.outerHTML).join();
}

function swap(page, pressedId) {
  const main = document.querySelector("main");
  for (const { id } of main.querySelectorAll("details[id][open]")) {
    page.getElementById(id)?.setAttribute("open", "");
  }
  document.title = page.title;
  document.activeElement.blur(); // or removing it would lay out a page that is half patched
  patch(main, page.querySelector("main"));
  for (const form of document.forms) form.reset(); // what was typed gives way to the server's values
  sending = false;
  document.dispatchEvent(new CustomEvent("swapped"));
  const focused = document.getElementById(pressedId) ?? main.querySelector("[autofocus]");
  focused?.focus({ preventScroll: true }); // last, since it makes the browser lay the page out
}

// Makes a node like a fresh one. Most of a page stays as it is, and need not be drawn again.
function patch(node, fresh) {
  if (node.isEqualNode(fresh) && !hasAlwaysNew(fresh)) return;
  const canStay = node instanceof Element && node.tagName === fresh.tagName && !fresh.matches(ALWAYS_NEW);
  if (!canStay) return node.replaceWith(fresh);
  for (const name of node.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  const wanted = [...fresh.childNodes];
  for (const child of [...node.childNodes]) {
    if (wanted.length) patch(child, wanted.shift());
    else child.remove();
  }
  node.append(...wanted);
}

function hasAlwaysNew(node) {
  return node instanceof Element && (node.matches(ALWAYS_NEW) || node.querySelector(ALWAYS_NEW));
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
