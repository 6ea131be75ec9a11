// Starts the story of a move on a page that was swapped in, so a reload replays nothing.
// The server says at which beat each thing happens, and story.css how it moves.
const BEAT_MS = { quick: (beats) => Math.min(240, 1000 / beats), dealer: () => 700 };
let told = document.querySelector("[data-story]")?.dataset.story;

document.addEventListener("swapped", () => {
  const felt = document.querySelector("[data-story]");
  if (!felt || felt.dataset.story === told) return;
  told = felt.dataset.story;
  const pace = BEAT_MS[document.documentElement.dataset.pace];
  const moving = Boolean(pace) && matchMedia("(prefers-reduced-motion: no-preference)").matches;
  if (moving) tell(felt, pace(felt.dataset.end));
  document.dispatchEvent(new CustomEvent("story", { detail: { felt, moving } }));
});

function tell(felt, beat) {
  for (const { style, dataset } of document.querySelectorAll("[data-at]")) {
    const at = dataset.at === "end" ? felt.dataset.end : dataset.at;
    style.animationDelay = `${at * beat}ms`;
    if (dataset.until) style.animationDuration = `${(dataset.until - at) * beat}ms`;
  }
  felt.closest("main").classList.add("telling");
  const shoe = felt.querySelector(".stock").getBoundingClientRect();
  const cards = [...felt.querySelectorAll(".dealt")].map((card) => [card, card.getBoundingClientRect()]);
  for (const [card, place] of cards) {
    card.firstElementChild.style.setProperty("--from", `${shoe.x - place.x}px, ${shoe.y - place.y}px`);
  }
}
