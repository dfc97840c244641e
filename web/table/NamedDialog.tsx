/** The dialogs that a game's screen can open. */

import { Review } from "../coach/Review.tsx";
import { FinishingDialog } from "../party/Finishing.tsx";
import { PeopleDialog } from "../party/PeopleDialog.tsx";
import { FairDice } from "../records/FairDice.tsx";
import type { DialogName } from "./context.ts";
import { Menu } from "./Menu.tsx";
import { RulesDialog } from "./RulesDialog.tsx";
import { Settings } from "./Settings.tsx";

const DIALOGS = {
  rules: RulesDialog,
  menu: Menu,
  settings: Settings,
  people: PeopleDialog,
  finishing: FinishingDialog,
  dice: FairDice,
  review: Review,
};

export function NamedDialog({ name, onClose }: { name: DialogName; onClose: () => void }) {
  const Opened = DIALOGS[name];
  return <Opened onClose={onClose} />;
}
