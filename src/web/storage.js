/* Mirrors the game's data folder in IndexedDB. */
/* eslint-env browser */

export const DATA_FOLDER = "/scurry";

const PATIENCE_MS = 10000;
const REFUSED = "This browser will not store anything, so your records last only until you leave the page.";

/* Gives the function that saves. Where storage is refused it says so once, and the folder lives in memory. */
export async function openStorage(game, tell) {
  let queue = Promise.resolve();
  let loaded = false;
  let unsaved = false;
  let told = false;

  const sync = (load) =>
    new Promise((resolve, reject) => game.FS.syncfs(load, (error) => (error ? reject(error) : resolve())));
  const refused = () => {
    if (!told) tell(REFUSED);
    told = true;
  };
  const enqueue = (step) => (queue = queue.then(step).catch(refused));

  game.FS.mkdir(DATA_FOLDER);
  game.FS.mount(game.FS.filesystems.IDBFS, {}, DATA_FOLDER);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  // A save mirrors deletions too, so nothing is saved unless what was stored came in before the game began.
  loaded = await Promise.race([sync(true).then(() => true), patience]).catch(() => false);
  if (!loaded) refused();

  // The game reads its files again at each save, so this is all it takes to keep the records of another tab.
  const reload = () => loaded && !document.hidden && enqueue(() => unsaved || sync(true));
  document.addEventListener("visibilitychange", reload);
  addEventListener("focus", reload);

  let saves = 0;
  return () => {
    if (!loaded) return;
    const save = ++saves;
    unsaved = true;
    document.body.dataset.saved = false;
    enqueue(async () => {
      await sync(false);
      unsaved = save !== saves;
      document.body.dataset.saved = !unsaved;
    });
  };
}
