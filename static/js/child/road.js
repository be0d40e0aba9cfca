// Winds the lesson path back and forth, in as many columns as give the biggest stops.

import { all, one, onNewScreen } from "../page.js";

const NAME_PX = 66; // under each stop, and the crown of the stop below
const WIDEST_PX = 150;

export function start() {
  onNewScreen(wind);
  addEventListener("resize", wind);
  wind();
}

function wind() {
  const path = one(".path");
  if (!path) return;
  const stops = all("li", path);
  /** @param {number} columns */
  const disc = (columns) =>
    Math.min(
      (path.clientWidth / columns) * 0.76,
      path.clientHeight / Math.ceil(stops.length / columns) - NAME_PX,
      WIDEST_PX,
    );
  const columns = [3, 4, 5, 6, 7, 8, 9].reduce((best, next) =>
    disc(next) > disc(best) ? next : best,
  );
  path.style.setProperty("--columns", `${columns}`);
  path.style.setProperty("--disc", `${Math.floor(disc(columns))}px`);
  stops.forEach((stop, number) => {
    const [row, along] = [Math.floor(number / columns), number % columns];
    stop.style.gridArea = `${row + 1} / ${row % 2 ? columns - along : along + 1}`;
    stop.dataset.road = along === columns - 1 ? "down" : row % 2 ? "left" : "right";
  });
}
