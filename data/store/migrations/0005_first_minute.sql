-- The servers that have been welcomed. Those that have used the bot already need no welcome.
CREATE TABLE welcomed (guild INTEGER PRIMARY KEY);
INSERT INTO welcomed SELECT guild FROM battles WHERE guild > 0 UNION SELECT guild FROM hangar UNION SELECT guild FROM servers
EXCEPT SELECT guild FROM removals;

-- What is said in a channel that has no battle. It moves into the journal of the next one.
CREATE TABLE interlude (
    interaction INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    user INTEGER NOT NULL,
    steps TEXT NOT NULL,
    events TEXT NOT NULL,
    names TEXT NOT NULL -- by id, of its author and of those whom it mentions
);
CREATE INDEX interlude_by_channel ON interlude (channel)
