-- Stale index record
-- severity: warning
-- area: index
-- means: The index holds another text than the file. Recall ranks and serves the index's.
-- fix: Run `ov reindex` on its directory. `ovtui index URI` shows both texts.
SELECT account, uri, 'indexed on ' || coalesce(strftime(updated_at, '%Y-%m-%d'), 'an unknown day') AS message
FROM index_records
WHERE label IN (SELECT label FROM stale_records)
