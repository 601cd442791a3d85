-- Each memory's own words, lower-cased and with single spaces: no punctuation, link targets or quoted chat.
SELECT account, user, peer, uri, memory_type,
    trim(regexp_replace(
        lower(regexp_replace(body, '\]\([^()]*\)|\n# [^\n]*ChatLog:(?s:.*)', ' ', 'g')),
        '[^\pL\pN]{2,}|[^\pL\pN ]', ' ', 'g'  -- not matching single spaces is three times as fast
    )) AS words
FROM memories
