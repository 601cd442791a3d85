# Invented, model-written content. Two sessions that meet every kind of commit, with the server's
# context saved after each message and each commit. The format is described in ../README.md.
name: steps
actors: [default/mira]

steps:
  - at: "2026-10-05 09:00"
    do: talk
    session: oc-gauges
    messages:
      - user: The Sandvik gauge drops a reading every few hours. Can you find out why?
      - assistant: I'll read the poller's log first.
        tools:
          - {name: bash, input: {command: tail -n 3 poller.log}, output: "02:00 ok\n02:10 timeout after 2 s\n02:20 ok"}
      - user: Timeouts, then. The link to Sandvik goes over a slow radio modem.
      - assistant: Two seconds is too short for that link. Ten should do.
    commit:
      options: {keep_recent_count: 2}
      notes: {title: Dropped readings at Sandvik, state: The poller times out after two seconds., goals: Lose no readings.}

  - at: "2026-10-05 10:00"
    do: talk
    session: oc-gauges
    messages:
      - user: Raise the timeout, add a retry and prove that it works. 别忘了测试。
      - assistant: First the settings.
        tools:
          - {name: read, input: {path: poller.toml}, output: {line: "gauge_{n} = {{ timeout = 2, retries = 0 }}", count: 12}}
      - assistant: Now the retry loop.
        tools:
          - {name: edit, input: {path: poller.py, change: retry three times}, output: ""}
      - user: ""
        tools:
          - {name: edit, output: {line: "line {n} of poller.py was rewritten", count: 8}}
      - assistant: Running the tests.
        tools:
          - {name: bash, input: {command: pytest -q}, output: 14 passed}
      - assistant: The timeout is ten seconds and a failed poll is tried three times.
    commit:
      options: {retention_mode: turn_budget, keep_recent_turn_count: 2, retained_message_token_budget: 100, min_raw_tail_steps: 1}
      checkpoint: The settings were read and poller.py gained a retry loop.
      notes: {state: The timeout is ten seconds and polls are retried.}

  - at: "2026-10-05 11:00"
    do: talk
    session: oc-gauges
    messages:
      - assistant: Replaying last night's traffic against the new poller.
        tools:
          - {name: bash, input: {command: replay night.pcap}, output: {line: "poll {n} answered after {x} ms", count: 14}}
      - assistant: No reading was lost in the replay.
    commit:
      options: {retention_mode: turn_budget, keep_recent_turn_count: 1, retained_message_token_budget: 60, min_raw_tail_steps: 1}
      checkpoint: poller.py retries, the tests pass, and last night's traffic was replayed.
      notes: {state: The replay lost no reading.}

  - at: "2026-10-06 09:00"
    do: talk
    session: oc-gauges
    messages:
      - user: Ramsholm has the same modem. Apply it there too.
      - assistant: Done for Ramsholm.
    commit: {options: {keep_recent_count: 1}, outcome: fail, error: The spending limit has been reached.}

  - at: "2026-10-06 10:00"
    do: talk
    session: oc-gauges
    messages:
      - user: Which gauges have we changed so far?
      - assistant: I can only see Ramsholm.
    commit:
      notes: {title: Gauge timeouts, state: Ramsholm has the longer timeout., goals: Lose no readings.}

  - at: "2026-10-06 11:00"
    do: talk
    since: "0.5"
    session: oc-gauges
    messages:
      - user: That's all for the gauges. Start afresh.
    commit:
      options: {reset_context: true}
      notes: {state: The gauge work is finished.}

  - at: "2026-10-07 09:00"
    do: talk
    session: cc-defaults
    policy: {working_memory: {enabled: false}}
    messages:
      - user: What is the berthing limit at Kvitøy?
      - assistant: 210 centimetres.
      - user: And at Sandvik?
    commit:
      options: {keep_recent_count: 1}

  - at: "2026-10-07 09:30"
    do: talk
    session: cc-defaults
    messages:
      - assistant: 185 centimetres.

  - at: "2026-10-08 09:00"
    do: talk
    session: oc-gauges
    messages:
      - user: Draft the release note for the poller.
      - assistant: Polls now wait ten seconds and are retried.
    commit: {options: {keep_recent_count: 1}, outcome: stall}

  - at: "2026-10-08 09:30"
    do: talk
    session: oc-gauges
    messages:
      - user: Shorter, please.

questions:
  step_budgets: [12, 60, 150, 128000]
  queries: []
  ledger_sessions: []
  withdrawals: []
