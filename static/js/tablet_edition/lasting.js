// Safari wipes a site that is left for a week, and cannot be asked not to. It spares an icon on the
// home screen, which starts empty. So in a tab, each visit begins with the way to the home screen.

const STAYS = "stays in this tab";
const KEEPS_NO_RECORD = /^(guide|demo|privacy|sample)\b/;

export const root = new URL("../../../../", import.meta.url).href;

/** Only Apple's browsers have `standalone`. They grant persistence only where they never wipe. */
export async function willBeWiped() {
  if (!("standalone" in navigator) || navigator.standalone) return false;
  return !(await navigator.storage?.persist?.());
}

/** @param {string} address The page that she is on her way to. */
export async function mustBeLed(address) {
  if (KEEPS_NO_RECORD.test(address.slice(root.length))) return false;
  return (await willBeWiped()) && !sessionStorage.getItem(STAYS);
}

export const letHerStay = () => sessionStorage.setItem(STAYS, "yes");

/** On any page of the app. The welcome page does the leading. */
export async function start() {
  if (!(await mustBeLed(location.href))) return;
  location.replace(`${root}?open=${encodeURIComponent(location.href.slice(root.length))}`);
}
