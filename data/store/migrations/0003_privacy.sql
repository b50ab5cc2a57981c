-- What the people behind kept things are called. Discord shows a bare number for a mention in a card.
CREATE TABLE people (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild, user)
);

INSERT OR REPLACE INTO people
SELECT guild, met.key, met.value
FROM battles
JOIN journal ON journal.battle = battles.id AND number = (SELECT max(number) FROM journal WHERE battle = battles.id)
JOIN json_each(iif(json_valid(seating), seating, NULL), '$.names') AS met
WHERE EXISTS (SELECT 1 FROM hangar WHERE hangar.guild = battles.guild AND (owner = met.key + 0 OR instr(body, met.key)))
ORDER BY battles.id;

-- The servers that have removed the bot, and when that was noticed.
CREATE TABLE removals (guild INTEGER PRIMARY KEY, since REAL NOT NULL);

-- It has a row while the file may still hold traces of something erased. Earlier versions left such traces.
CREATE TABLE traces (erasure INTEGER PRIMARY KEY AUTOINCREMENT);
INSERT INTO traces SELECT NULL FROM sqlite_sequence WHERE name = 'battles'
