-- Nearly the same memories
-- severity: info
-- area: memories
-- means: Two of one user's memories, in any category or under any peer, share three quarters of their word pairs.
-- fix: Compare them with `ovtui diff URI --with URI`, and merge them if they say one thing.
--
-- Not all pairs are compared. A memory's sketch is its five smallest word-pair hashes, and it goes into one bucket for
-- each two of those. Similar memories almost surely share a bucket, where each meets only its neighbour by sketch.
WITH texts AS (
    -- Exact copies are the business of another check. A Chinese character counts as a word.
    SELECT account, user, min(uri) AS uri,
        string_split(trim(if(strlen(words) = length(words), words, regexp_replace(words, ' ?(\p{Han}) ?', ' \1', 'g'))), ' ')
            AS tokens
    FROM memory_words
    WHERE memory_type NOT IN ('identity', 'soul')
    GROUP BY account, user, words
),
sets AS MATERIALIZED (
    SELECT row_number() OVER () AS id, account, user, uri,
        list_distinct([hash(tokens[i], tokens[i + 1]) FOR i IN range(1, least(len(tokens), 2000))]) AS pairs
    FROM texts
    WHERE len(tokens) >= 6
),
buckets AS (
    SELECT id, len(pairs) AS size, hash(account, user, sketch[i], sketch[j]) AS bucket,
        sketch[1] AS s1, sketch[2] AS s2, sketch[3] AS s3, sketch[4] AS s4, sketch[5] AS s5
    FROM (SELECT *, list_sort(pairs)[:5] AS sketch FROM sets), range(1, 5) a(i), range(2, 6) b(j)
    WHERE i < j
),
candidates AS (
    SELECT DISTINCT id, neighbour
    FROM (
        SELECT id, lag(id) OVER (PARTITION BY bucket ORDER BY s1, s2, s3, s4, s5, size, id) AS neighbour
        FROM buckets
        SEMI JOIN (SELECT bucket FROM buckets GROUP BY bucket HAVING count(*) > 1) USING (bucket)
    )
    WHERE neighbour IS NOT NULL
),
scored AS (
    SELECT a.account, greatest(a.uri, b.uri) AS uri, least(a.uri, b.uri) AS other,
        2 * len(list_intersect(a.pairs, b.pairs)) / (len(a.pairs) + len(b.pairs)) AS likeness
    FROM candidates c
    JOIN sets a ON a.id = c.id
    JOIN sets b ON b.id = c.neighbour
)
SELECT account, uri, format('{:.0f}% like {}', floor(100 * max(likeness)), first(other ORDER BY likeness DESC, other))
    AS message
FROM scored
WHERE likeness >= 0.75
GROUP BY account, uri
