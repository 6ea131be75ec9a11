// Starts the story of a move on a page that was swapped in, so a reload replays nothing.
// The server says at which beat each thing happens, and story.css how it moves.

// A long story, as at a full table, goes faster, but never so fast that its cards blur.
const BEAT_MS = {
  quick: (beats) => Math.max(Math.min(240, 1000 / beats), 110),
  dealer: (beats) => (beats > 10 ? 500 : 700),
};
let told = document.querySelector("[data-story]")?.dataset.story;
let began, titleTimer;

document.addEventListener("swapped", () => {
  clearTimeout(titleTimer);
  const felt = document.querySelector("[data-story]");
  if (!felt || felt.dataset.story === told) return;
  told = felt.dataset.story;
  const pace = BEAT_MS[document.documentElement.dataset.pace];
  const moving = Boolean(pace) && matchMedia("(prefers-reduced-motion: no-preference)").matches;
  if (moving) tell(felt, pace(felt.dataset.end));
  document.dispatchEvent(new CustomEvent("story", { detail: { felt, moving } }));
});

// What was folded away would start its part of the story only now.
document.addEventListener("toggle", ({ target }) => {
  for (const animation of target.getAnimations({ subtree: true })) animation.startTime = began;
}, true);

function tell(felt, beat) {
  began = document.timeline.currentTime;
  for (const { style, dataset } of document.querySelectorAll("[data-at]")) {
    const at = dataset.at === "end" ? felt.dataset.end : dataset.at;
    style.animationDelay = `${at * beat}ms`;
    if (dataset.until) style.animationDuration = `${(dataset.until - at) * beat}ms`;
  }
  felt.closest("main").classList.add("telling");
  holdTitle(felt.dataset.title, felt.dataset.end * beat);
  const shoe = felt.querySelector(".stock").getBoundingClientRect();
  const cards = [...felt.querySelectorAll(".dealt")].map((card) => [card, card.getBoundingClientRect()]);
  for (const [card, place] of cards) {
    card.firstElementChild.style.setProperty("--from", `${shoe.x - place.x}px, ${shoe.y - place.y}px`);
  }
}

// The tab's title has the result in it.
function holdTitle(meanwhile, ms) {
  if (!meanwhile) return;
  const title = document.title;
  document.title = meanwhile;
  titleTimer = setTimeout(() => (document.title = title), ms);
}
