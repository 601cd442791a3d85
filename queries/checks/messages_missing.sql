-- Messages missing
-- severity: error
-- area: commits
-- means: A commit recorded which messages it archived, and some are not in its `messages.jsonl`.
-- fix: Restore the archive from a snapshot or a backup.
WITH listed AS (
    SELECT account, uri AS archive_uri, committed_at, unnest(meta ->> '$.phase1.archived_message_ids[*]') AS id
    FROM archives
    WHERE (meta ->> '$.phase1.status') = 'ready'
)
SELECT account, archive_uri AS uri, committed_at AS time,
    format('{} missing, such as {}', count(*), min(id)) AS message
FROM listed
ANTI JOIN messages USING (account, archive_uri, id)
GROUP BY account, archive_uri, committed_at
