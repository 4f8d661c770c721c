// The page for an address that leads nowhere.
import { $, fill } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { addMasthead, deadEnd } from "../ui/masthead.js";

addMasthead();
fill($("main"), deadEnd(t("Nothing is at this address. Check that the link is whole.")));
