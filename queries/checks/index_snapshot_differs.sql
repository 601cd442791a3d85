-- The index store and its snapshot disagree
-- severity: warning
-- area: index
-- means: At its start the server loads the newest snapshot and replays the store's waiting changes. These records
--   differ with no change waiting, so searches would miss them, or rank them by an old vector. A store that is merely
--   ahead of its snapshot is normal.
-- fix: Run `ov reindex --force` on them. `ovtui index --snapshots` lists the records.
SELECT account, 'viking://' AS uri, path || ': ' || coalesce(error, 'records that differ: ' || unexplained) AS message
FROM index_snapshots
QUALIFY time = max(time) OVER () AND (unexplained > 0 OR records IS NULL)
