-- People whose data is being removed, so that a restart finishes the work. `leaver` is a `Leaver`, in `anonymity.py`.
CREATE TABLE leavers (user INTEGER PRIMARY KEY, leaver TEXT NOT NULL);

-- The messages of the latest results, so that an undo can mark them.
ALTER TABLE posts ADD COLUMN results TEXT NOT NULL DEFAULT '[]'
