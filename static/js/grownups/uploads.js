// Safari 26.5 can send a form with no body at all if its file is on the disk (WebKit bug 319985).
// So a chosen file is swapped for a copy in memory.

import { all } from "../page.js";

const MOST_BYTES = 100_000_000; // no form takes more

export function start() {
  for (const field of all("input[type=file]")) watch(/** @type {HTMLInputElement} */ (field));
}

/** @param {HTMLInputElement} field */
function watch(field) {
  /** @type {Promise<void> | null} */
  let copying = null;
  const copy = async () => {
    const thisOne = copyInto(field);
    copying = thisOne;
    await thisOne;
    if (copying === thisOne) copying = null;
  };
  field.addEventListener("change", copy);
  void copy(); // she may have been quicker than this script
  field.form?.addEventListener("submit", async (event) => {
    if (!copying) return;
    event.preventDefault();
    await copying;
    setTimeout(() => field.form?.requestSubmit(event.submitter));
  });
}

/** @param {HTMLInputElement} field */
async function copyInto(field) {
  const file = field.files?.[0];
  if (!file || file.size > MOST_BYTES) return;
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes || field.files?.[0] !== file) return;
  const copies = new DataTransfer();
  copies.items.add(new File([bytes], file.name, { type: file.type }));
  field.files = copies.files;
}
