CREATE TABLE battles (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, so an old button cannot reach a new battle
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    system TEXT NOT NULL,
    ended REAL,
    start TEXT NOT NULL
);
CREATE UNIQUE INDEX one_battle_a_channel ON battles (channel) WHERE ended IS NULL;
CREATE INDEX battles_by_channel ON battles (channel);
CREATE INDEX battles_by_guild ON battles (guild);

-- One row commits an action. The newest row is the battle.
CREATE TABLE journal (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    number INTEGER NOT NULL,
    depth INTEGER NOT NULL, -- how many results stand; a row is undone if a later one has a lower depth
    result INTEGER NOT NULL, -- whether this row raised the depth
    loud INTEGER NOT NULL, -- whether it is owed a public message
    user INTEGER NOT NULL,
    interaction INTEGER UNIQUE,
    steps TEXT NOT NULL,
    events TEXT NOT NULL,
    seating TEXT,
    state TEXT,
    UNIQUE (battle, number)
);
CREATE INDEX kept_states ON journal (battle, depth) WHERE state IS NOT NULL;

-- Keep one state for each of the last 50 depths, for undo. As a trigger, it makes a commit a single statement.
CREATE TRIGGER drop_old_states AFTER INSERT ON journal BEGIN
    UPDATE journal SET state = NULL, seating = NULL
    WHERE battle = NEW.battle AND state IS NOT NULL AND depth >= NEW.depth AND rowid != NEW.rowid;
    UPDATE journal SET state = NULL, seating = NULL
    WHERE battle = NEW.battle AND state IS NOT NULL AND depth < NEW.depth - 50;
END;

-- What the channel has been shown.
CREATE TABLE posts (
    battle INTEGER PRIMARY KEY REFERENCES battles ON DELETE CASCADE,
    shown INTEGER NOT NULL,
    message INTEGER,
    report TEXT NOT NULL, -- what is left of that message once the next is posted
    trouble TEXT
);

CREATE TABLE hangar (
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    key TEXT NOT NULL, -- the folded name
    name TEXT NOT NULL,
    system TEXT NOT NULL,
    owner INTEGER NOT NULL,
    private INTEGER NOT NULL,
    battle INTEGER REFERENCES battles ON DELETE SET NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (guild, kind, key)
);
CREATE INDEX hangar_by_battle ON hangar (battle) WHERE battle IS NOT NULL;

CREATE TABLE servers (guild INTEGER PRIMARY KEY, settings TEXT NOT NULL);

CREATE TABLE synced_commands (application INTEGER PRIMARY KEY, digest TEXT NOT NULL);
