-- Which memories did an extraction delete, and what did they say?
SELECT account, uri, extracted_at AS deleted_at, before AS said, archive_uri
FROM memory_changes
WHERE operation = 'delete'
ORDER BY deleted_at DESC
