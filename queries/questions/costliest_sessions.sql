-- Which sessions cost the most model tokens?
SELECT account, uri, total_messages, llm_tokens, embedding_tokens, last_message_at
FROM sessions
ORDER BY llm_tokens DESC NULLS LAST, uri
