/** The groups, and one group's name, colour and price of building. */

import { Band } from "../board/Band.tsx";
import { spacesIn } from "../game/edition.ts";
import { Button } from "../parts/Button.tsx";
import { useBench } from "./bench.ts";
import { ColourField, Figure, Notes, TextField } from "./fields.tsx";
import { Entry, Heading } from "./formParts.tsx";
import { withoutGroup } from "./spaceEdits.ts";

export function GroupList() {
  const { edition, words, say } = useBench();
  return (
    <>
      <Heading>{say("workshop.tab.groups")}</Heading>
      <ul class="entries">
        {Object.entries(edition.groups).map(([group, { name }]) => (
          <Entry key={group} at={`groups.${group}`}>
            <Band edition={edition} group={group} />
            {words.text(name)}
          </Entry>
        ))}
      </ul>
      <p class="hint">{say("workshop.groups_how")}</p>
    </>
  );
}

export function GroupForm({ group }: { group: string }) {
  const { edition, words, say, change } = useBench();
  const at = `groups.${group}`;
  const members = spacesIn(edition, group);
  return (
    <>
      <Heading up="groups">{say("workshop.group")}</Heading>
      <Notes at={at} exactly />
      <TextField at={`${at}.name`} label={say("workshop.name")} />
      <ColourField at={`${at}.colour`} label={say("workshop.colour")} paints />
      {edition.groups[group].house_price !== undefined && (
        <Figure at={`${at}.house_price`} label={say("deed.house_price")} />
      )}
      <ul class="entries">
        {members.map((number) => (
          <Entry key={number} at={`spaces.${number}`}>{words.space(number)}</Entry>
        ))}
      </ul>
      {!members.length && (
        <Button
          icon="trash"
          onClick={() => change(withoutGroup(edition, group), "groups")}
        >
          {say("workshop.remove_group")}
        </Button>
      )}
    </>
  );
}
