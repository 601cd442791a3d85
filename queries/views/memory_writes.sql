-- One row for each memory whose text a commit changed: no repeats, link-only touches or writes of fields alone.
SELECT DISTINCT account, user, uri, session_uri, archive_uri, extracted_at
FROM memory_changes
WHERE operation <> 'update' OR (before <> '' AND before <> coalesce(after, ''))
