-- Kept things get an id and a revision, and what named them now points at them. `with_pointers` is in `pointers.py`.

ALTER TABLE hangar RENAME TO named;

CREATE TABLE hangar (
    id INTEGER PRIMARY KEY, -- random, so that a pointer in a file from elsewhere finds nothing here
    revision INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    key TEXT NOT NULL, -- the folded name
    name TEXT NOT NULL,
    system TEXT NOT NULL,
    owner INTEGER NOT NULL,
    battle INTEGER REFERENCES battles ON DELETE SET NULL,
    body TEXT NOT NULL,
    UNIQUE (guild, kind, key)
);

INSERT INTO hangar
SELECT (random() & 0xFFFFFFFFFFFFF) + 1, 1, guild, kind, key, name, system, owner, battle,
    CASE WHEN kind = 'ship' AND private AND json_valid(body)
    THEN json_set(body, '$.hidden', json(iif(json_extract(body, '$.ship.side') = 'enemies', 'false', 'true')))
    ELSE body END
FROM named;

DROP TABLE named;
CREATE INDEX hangar_by_battle ON hangar (battle) WHERE battle IS NOT NULL;

CREATE TEMP TABLE things AS
SELECT guild, json_group_array(json_array(kind, key, id, owner, battle)) AS listed FROM hangar GROUP BY guild;
CREATE INDEX temp.things_by_guild ON things (guild);

UPDATE hangar SET body = with_pointers(body, (SELECT listed FROM things WHERE guild = hangar.guild), NULL)
WHERE system = 'star-heroes' AND kind IN ('character', 'ship', 'encounter');

UPDATE journal SET state = with_pointers(
    state, (SELECT listed FROM things JOIN battles USING (guild) WHERE id = journal.battle), battle
)
WHERE state IS NOT NULL AND battle IN (SELECT id FROM battles WHERE system = 'star-heroes' AND ended IS NULL);

DROP TABLE things;

-- Talk and rolls beside the fight, which no undo takes back.
ALTER TABLE journal ADD COLUMN aside INTEGER NOT NULL DEFAULT 0
