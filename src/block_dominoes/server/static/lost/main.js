// The page for an address that leads nowhere.
import { $, fill } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { addMasthead, deadEnd } from "../shared/masthead.js";

addMasthead();
fill($("main"), deadEnd(t("Nothing is at this address. Check that the link is whole.")));
