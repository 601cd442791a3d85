# Invented, model-written content. What a new installation writes: no links, no agent
# evolution and no working memory. The format is described in ../README.md.
name: defaults
default_settings: true
actors: [default/mira]

steps:
  - at: "2026-12-01 09:30"
    do: resource
    to: viking://resources/honey
    files:
      honey.md: |
        # Honey
        Honey moisture must be under 18 percent before jarring.

  - at: "2026-12-01 11:00"
    do: talk
    session: hives
    policy: null
    messages:
      - user: I keep twelve hives at Alder Farm. I mark queens with blue paint.
      - assistant: Twelve hives, blue queens.
      - user: Check honey against viking://resources/honey please.
      - assistant: Will do.
    commit:
      options: {keep_recent_count: 1}
      memories:
        - {path: profile, because: [0], content: "# Mira\n- Keeps twelve hives at Alder Farm"}
        - {path: preferences/mira/queens, because: [0], content: "- Marks queens with blue paint."}
        - path: entities/place/alder_farm
          because: [0, 2]
          content: |
            # Alder Farm
            Twelve hives.

            - Honey is checked against [the guide](viking://resources/honey).
        - {path: events/hives_counted, because: [0], ranges: "0-1", goal: Count the hives, summary: Mira counted twelve hives at Alder Farm.}

  - at: "2026-12-01 12:45"
    do: talk
    session: hives
    messages:
      - user: The north hive swarmed.
      - assistant: Sorry to hear that.
    commit: {outcome: fail, error: The quota is used up.}

  - at: "2026-12-01 14:20"
    do: talk
    session: hives
    messages:
      - user: Queens get white paint this year.
      - assistant: White it is.
    commit:
      memories:
        - {path: preferences/mira/queens, because: [0], content: "- Marks queens with white paint."}

  - at: "2026-12-01 15:55"
    do: talk
    session: hives
    messages:
      - user: Which paint was it?

  - {at: "2026-12-01 16:00", do: recall, session: hives, search: {query: queens paint, dedup_turns: 3}}

questions:
  queries:
    - {query: queens paint}
    - {query: honey at Alder Farm}
  ledger_sessions: [hives]
  withdrawals:
    - {name: resource, uri: "viking://resources/honey", recursive: true}
    - {name: memory, uri: "viking://user/mira/memories/preferences/mira/queens.md"}
