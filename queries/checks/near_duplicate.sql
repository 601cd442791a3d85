-- Nearly the same memories
-- severity: info
-- area: memories
-- means: Two of one user's memories, in any category or under any peer, share three quarters of their word pairs.
-- fix: Compare them with `ovtui diff URI --with URI`, and merge them if they say one thing.
--
-- Not all pairs are compared. A memory's sketch is its smallest word-pair hashes, and it goes into a bucket for each
-- two of the first five. Similar memories very likely share a bucket, where each meets only its neighbour by sketch.
WITH texts AS (
    -- Exact copies are the business of another check. A Chinese character counts as a word.
    SELECT account, user, min(uri) AS uri,
        CASE
            WHEN regexp_matches(words, '\p{Han}') THEN regexp_extract_all(words, '\p{Han}|[^\p{Han} ]+')
            ELSE string_split(words, ' ')
        END AS tokens
    FROM memory_words
    WHERE memory_type NOT IN ('identity', 'soul')
    GROUP BY account, user, words
),
sets AS MATERIALIZED (
    SELECT hash(account, uri) AS id, account, user, uri,
        list_distinct([hash(tokens[i], tokens[i + 1]) FOR i IN range(1, least(len(tokens), 2000))]) AS pairs
    FROM texts
    WHERE len(tokens) >= 6
),
sketches AS (
    SELECT id, hash(account, user) AS owner, list_sort(pairs)[:16] AS sketch,
        list_bit_or([1::UBIGINT << pair % 64 FOR pair IN sketch]) AS bits
    FROM sets
),
buckets AS (
    SELECT id, bits, sketch[1] AS s1, sketch[2] AS s2, sketch[3] AS s3, sketch[4] AS s4,
        unnest([hash(owner, sketch[two // 10], sketch[two % 10]) FOR two IN [12, 13, 14, 15, 23, 24, 25, 34, 35, 45]])
            AS bucket
    FROM sketches
),
candidates AS (
    SELECT DISTINCT id, lag(id) OVER alike AS neighbour
    FROM buckets
    SEMI JOIN (SELECT bucket FROM buckets GROUP BY bucket HAVING count(*) > 1) USING (bucket)
    WINDOW alike AS (PARTITION BY bucket ORDER BY s1, s2, s3, s4, bits, id)
    -- A shared phrase or two is not enough: half of the sketch must agree.
    QUALIFY 2 * bit_count(bits & lag(bits) OVER alike) >= bit_count(bits)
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
