-- Which memories change most?
SELECT account, uri, count(DISTINCT archive_uri) AS commits, max(extracted_at) AS last_changed
FROM memory_changes
WHERE before IS DISTINCT FROM after AND (operation <> 'update' OR before <> '')
GROUP BY ALL
ORDER BY commits DESC, uri
