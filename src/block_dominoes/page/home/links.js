// Following a link that makes this browser a player from another device, or the server's owner.
import { dropFragment, fragment } from "../ui/address.js";
import { confirmDialog } from "../ui/dialogs.js";
import { location } from "../ui/host.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { askToKeep, recall, remember } from "../ui/storage.js";
import * as api from "./api.js";

/** Resolves to whether the address was such a link, and was followed. It asks first, as it may be a stranger's. */
export async function followPlayerLink() {
  const player = fragment("player");
  if (!player) return false;
  const text = t(
    "This device and the one that made the link will share one level and all their matches. Go on only if you made the link yourself.",
  );
  dropFragment();
  while (await confirmDialog(t("Play here as the same player?"), text, t("That’s me"))) {
    try {
      await api.joinPlayer(player);
      askToKeep();
      remember("guided", true);
      toast(t("Your play is now on this device too."));
      return true;
    } catch (error) {
      toast(error.message);
      if (error.kind === "stale_link") break;
    }
  }
  return false;
}

/** Resolves to whether the address was a good owner's link, and was taken up. Any other leaves the old key be. */
export async function followOwnerLink() {
  const owner = fragment("owner");
  if (!owner) return false;
  const become = (merge) => api.becomeOwner(owner, merge);
  const text = t(
    "Somebody has played on this device as a guest. If you go on, that player and the server’s owner become one, and every device of either can see the hands of both. You can undo it under Other devices.",
  );
  const warning = t("Whoever uses this device can then see and play all the matches of the server’s owner.");
  dropFragment();
  // The server opens this address by itself, on its own computer.
  const isExpected = location.hostname === "127.0.0.1" || recall("owner");
  if (!isExpected && !await confirmDialog(t("Is this device the owner’s?"), warning, t("It is mine"))) return false;
  try {
    const isGuests = await become(false).catch((error) => error.kind === "has_own_play" || Promise.reject(error));
    if (isGuests && !await confirmDialog(t("Was it you who played here?"), text, t("That’s me"))) return false;
    if (isGuests) await become(true);
  } catch (error) {
    toast(error.message);
    return false;
  }
  remember("owner", owner);
  askToKeep();
  return true;
}
