-- What have the most sessions recalled lately?
SELECT account, uri, count(*) AS recalled_in, list_sort(list(DISTINCT detail)) AS tiers
FROM ledger
GROUP BY ALL
ORDER BY recalled_in DESC, uri
