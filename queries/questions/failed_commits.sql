-- Which commits failed, and why?
SELECT account, uri, failed_at, message_count AS messages_stranded, stage, error
FROM archives
WHERE state = 'failed'
ORDER BY failed_at DESC
