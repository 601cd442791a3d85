-- MEMORY_FIELDS broken
-- severity: warning
-- area: memories
-- means: The server reads other fields than were written, or reads some as text. Its next write makes that permanent.
-- fix: Mend the comment by hand: valid JSON, once, at the end, with `-->` inside a value written as `--\u003e`.
SELECT account, uri,
    CASE flaw
        WHEN 'closed_early' THEN 'closed early by --> in a value'
        WHEN 'unclosed' THEN 'never closed'
        WHEN 'several' THEN 'there is more than one comment'
        ELSE 'not valid JSON'
    END AS cause,
    '' AS message
FROM memories
WHERE flaw <> 'missing'
