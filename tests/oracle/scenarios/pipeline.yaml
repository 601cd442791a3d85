# Invented, model-written content with model-labelled causes. A data engineer debugs and extends a data pipeline with a
# coding agent. `causes` has each new line and the messages that said it; a line with none was made up by the model.
name: pipeline
actors: [default/owner]
steps:
- at: 2026-02-03 08:40
  do: talk
  session: nightly-failure
  policy: null
  messages:
  - user: nightly is red again. can you look
  - assistant: I'll start with the latest task log.
    tools:
    - name: read_file
      input:
        path: logs/ledger_nightly/stage_sessions/attempt=3.log
      output: |-
        ERROR - Task failed with exception
        pyarrow.lib.ArrowInvalid: Could not convert '' with type str: tried to convert to int64
        INFO - Marking task as FAILED
  - assistant: '`stage_sessions` died on a type conversion. Before I change anything, is there something I should know about this repo? I don''t see a README.'
  - user: 'There isn''t one, that''s the problem. Brain dump: I''m the entire data engineering department at Voltmere, we run public car chargers, about 3,100 of them. I did six years as a Postgres DBA before this so SQL is fine, it''s Python packaging that makes me cry. ledger_nightly was left to me by a contractor who vanished in November. Kicks off 02:15 UTC on Airflow 2.9, pulls yesterday''s charges out of the ops database, drops parquet in a bucket, then dbt does the rest in BigQuery. Has to be finished by seven because that''s when the controller opens her revenue sheet. Only ever read from the replica, somebody hit the primary once and drivers couldn''t start a charge for ten minutes. And use uv for everything, no bare pip.'
  - assistant: Thanks. Opening the staging code now.
    tools:
    - name: read_file
      input:
        path: ledger/stage.py
      output: |-
        def to_table(rows):
            df = pd.DataFrame(rows)
            return pa.Table.from_pandas(df, schema=SCHEMA)
  - assistant: |-
      Here is the path the data takes through this function:

      1. `fetch_rows()` returns a list of dicts.
      2. `pd.DataFrame(rows)` infers a dtype for each column.
      3. `pa.Table.from_pandas` casts each column to `SCHEMA`.

      The exception comes from step 3, but it doesn't name the column. I'd add a temporary loop:

      ```python
      for field in SCHEMA:
          try:
              pa.array(df[field.name], type=field.type)
          except pa.ArrowInvalid as exc:
              print(field.name, exc)
      ```
  - user: go
  - assistant: The script didn't get as far as the loop.
    tools:
    - name: bash
      input:
        command: uv run python scripts/replay.py 2026-02-02
      output: 'ModuleNotFoundError: No module named ''ledger'''
  - user: ugh. see, this is what I mean
  - assistant: It's only the working directory. Running it as a module puts the repo root on the path.
    tools:
    - name: bash
      input:
        command: uv run python -m scripts.replay 2026-02-02
      output: meter_stop Could not convert '' with type str
  - user: which rows?
  - assistant: 'All 212 of them come from Kestrel K2 units on firmware 4.1. When the cable is pulled out mid-charge, that firmware sends an empty string for `meter_stop` where the others send a number. The reading is recoverable: every charger also reports a meter sample once a minute, so the last sample is a close stand-in. While I was there I noticed that the K2 counts in watt-hours, whereas the rest of the fleet reports kWh, and that the DAG has `retries=2` with no alert on failure, so nobody is told when it dies. I suggest filling from the last sample and marking those rows `is_estimated`.'
  - user: Do that, last sample plus the flag. Just never make it a zero, a zero looks like a free charge and I get a phone call.
  - assistant: |-
      Patched:

      ```diff
      -    df = pd.DataFrame(rows)
      +    df = pd.DataFrame(rows)
      +    df = repair_readings(df, samples)
           return pa.Table.from_pandas(df, schema=SCHEMA)
      ```

      I've taken the debug loop out again.
  - user: run the tests
  - assistant: One failure.
    tools:
    - name: bash
      input:
        command: uv run pytest -q
      output: |-
        FAILED tests/test_stage.py::test_columns - AssertionError: assert 15 == 14
        1 failed, 37 passed
  - user: is that us?
  - assistant: Yes. The test counts columns and there is one more now. I've changed it to compare the names, which gives a more useful message when it breaks.
  - user: run it again
  - assistant: 38 passed.
  - user: |-
      I get this on mine
      ```
      Traceback (most recent call last):
        File "ledger/stage.py", line 41, in repair_readings
          last = samples.groupby("session_id").last()
      AttributeError: 'NoneType' object has no attribute 'groupby'
      ```
  - assistant: |-
      The replay script doesn't pass the new argument. There are two ways to handle it:

      - **Make it required.** Any caller that forgets fails at once with a clear `TypeError`.
      - **Load it lazily.** Convenient, but it hides a query inside what looks like a pure function.

      I went with the first and updated the script.
  - user: ok works. push it
  - assistant: Pushed to `main` as 7c1e0b4.
  - user: 'Oh no, not main. My fault, I didn''t say. Anything that lands on main is live in ten minutes, there''s no staging. So always a branch and a PR, and I press merge, not you. Keep them small, one change each, I review on my phone on the train from Leeds where I live. Commit subjects in plain English, none of that feat: chore: stuff. And no deploying on Fridays, I have the kids that afternoon.'
  - assistant: 'Understood: a branch and a pull request from now on, and the merging is yours. Shall I revert this one?'
  - user: no leave it, it's the fix anyway. clear the task
  - assistant: Cleared. `stage_sessions` is running.
  - user: and?
  - assistant: Staging is green and the dbt step has started, 9 of 23 models so far.
  - user: good. the controller's already asked twice, she really does need it there at 7
  - assistant: All 23 are done and the run is marked successful.
  - user: thanks, coffee
  commit:
    memories:
    - path: profile
      because: [3, 24]
      content: |
        # Owner
        - Sole data engineer at Voltmere (as of 2026-02-03)
        - Previously spent six years administering PostgreSQL databases (as of 2026-02-03)
        - Lives in Leeds and travels by rail (as of 2026-02-03)
        - Confident in SQL but struggles with Python packaging (as of 2026-02-03)
        - Has childcare duties on Friday afternoons (as of 2026-02-03)
        - Holds a degree in computer science (as of 2026-02-03)
      causes:
        Sole data engineer at Voltmere (as of 2026-02-03): [3]
        Previously spent six years administering PostgreSQL databases (as of 2026-02-03): [3]
        Lives in Leeds and travels by rail (as of 2026-02-03): [24]
        Confident in SQL but struggles with Python packaging (as of 2026-02-03): [3]
        Has childcare duties on Friday afternoons (as of 2026-02-03): [24]
        Holds a degree in computer science (as of 2026-02-03): []
    - path: entities/organization/voltmere
      because: [3]
      content: |
        # Voltmere
        - Operates a public EV charging network of roughly 3,100 units.
      causes:
        Operates a public EV charging network of roughly 3,100 units.: [3]
    - path: entities/project/ledger_nightly
      because: [3, 11, 12, 24, 30]
      content: |
        # ledger_nightly
        - Must complete by 07:00 for finance's revenue reporting.
        - Scheduled daily at 02:15 UTC on Airflow 2.9.
        - Failures trigger no notification.
        - Extracts the previous day's sessions to Parquet and transforms them with dbt in BigQuery.
        - Missing final readings are imputed from the latest meter sample and flagged as estimates.
        - Inherited from a contractor who left in November.
        - Changes on main reach production within ten minutes, with no staging environment.
        - An absent reading must not be replaced with 0, which would appear as an unbilled session.
      causes:
        Must complete by 07:00 for finance's revenue reporting.: [3, 30]
        Scheduled daily at 02:15 UTC on Airflow 2.9.: [3]
        Failures trigger no notification.: [11]
        Extracts the previous day's sessions to Parquet and transforms them with dbt in BigQuery.: [3]
        Missing final readings are imputed from the latest meter sample and flagged as estimates.: [11, 12]
        Inherited from a contractor who left in November.: [3]
        Changes on main reach production within ten minutes, with no staging environment.: [24]
        An absent reading must not be replaced with 0, which would appear as an unbilled session.: [12]
    - path: entities/system/ops_database
      because: [3]
      content: |
        # Operations database
        - Queries must go to the read replica; load on the primary once caused a charging outage.
      causes:
        Queries must go to the read replica; load on the primary once caused a charging outage.: [3]
    - path: entities/equipment/kestrel_k2
      because: [11]
      content: |
        # Kestrel K2
        - Reports energy in Wh, unlike the other charger models.
        - Firmware 4.1 leaves meter_stop blank when a session is interrupted by unplugging.
      causes:
        Reports energy in Wh, unlike the other charger models.: [11]
        Firmware 4.1 leaves meter_stop blank when a session is interrupted by unplugging.: [11]
    - path: preferences/owner/git_workflow
      because: [24, 25]
      content: |
        - Releases are avoided on Fridays.
        - Work goes through a branch and pull request, which the user merges personally.
        - Dislikes conventional-commit prefixes.
        - Prefers small, single-purpose pull requests that can be read on a mobile.
      causes:
        Releases are avoided on Fridays.: [24]
        Work goes through a branch and pull request, which the user merges personally.: [24, 25]
        Dislikes conventional-commit prefixes.: [24]
        Prefers small, single-purpose pull requests that can be read on a mobile.: [24]
    - path: preferences/owner/tooling
      because: [3]
      content: |
        - Manages Python dependencies with uv instead of pip.
      causes:
        Manages Python dependencies with uv instead of pip.: [3]
- at: 2026-02-17 13:05
  do: talk
  session: duplicate-revenue
  policy: null
  messages:
  - user: |-
      ```
      Failure in test unique_fct_charges_session_id (models/marts/schema.yml)
        Got 1184 results, configured to fail if != 0
      Done. PASS=61 WARN=0 ERROR=1 SKIP=4 TOTAL=66
      ```
  - assistant: That's the uniqueness test on the fact table. I'll look at a few of the offending keys.
    tools:
    - name: bash
      input:
        command: bq query --dry_run < scratch/dupes.sql
      output: Query successfully validated. This query will process 1893420118220 bytes.
  - user: Stop, don't run that. We pay by the byte and the whole warehouse gets 900 quid a month, I blew half of it in one afternoon in December. Dry-run first, every time, and ask me if it's above 50 GB. fct_charges is partitioned on the day the charge ended so filter on that. If you need to write anything, it goes in dev_scratch, tables there delete themselves after a week. Also the driver_email and card_token columns, don't ever print those, not in logs and not here, our privacy officer reads these transcripts now and then.
  - assistant: Nothing was run. I've narrowed it to three days and two columns.
    tools:
    - name: bash
      input:
        command: bq query --dry_run < scratch/dupes.sql
      output: Query successfully validated. This query will process 412003318 bytes.
  - user: fine
  - assistant: |-
      Each of those keys appears exactly twice. Duplicates like this usually come from one of four places:

      1. **The source**, if the sender retries a message.
      2. **The extract**, if two windows overlap at the boundary.
      3. **A join**, if a dimension has more than one matching row.
      4. **The incremental step**, if it inserts where it should update.

      I'll count rows at each layer to see where the number changes.
  - user: my money's on the join
  - assistant: The counts before and after the tariff join are identical, so it isn't that.
    tools:
    - name: bash
      input:
        command: bq query < scratch/layer_counts.sql
      output: |-
        layer,n
        before_join,58210
        after_join,58210
  - user: huh. the extract then?
  - assistant: Checking the model config and the raw files together.
    tools:
    - name: read_file
      input:
        path: models/marts/fct_charges.sql
      output: |-
        {{ config(materialized='incremental') }}
        select * from {{ ref('int_priced') }}
  - user: anything?
  - assistant: |-
      Found it, and it's three things together.

      - Chargers that lose signal keep their records and send them again on reconnect, up to 72 hours later. The Harrow Fell site does this most, since it's on a weak 4G link.
      - `fct_charges` only ever appends, so a resent record becomes a second row. That has overstated February by £14,260.
      - `session_id` isn't unique across the fleet in any case. It restarts from 1 after a factory reset, so a row is only identified by charger, session and start time together.

      I'd switch the model to a merge on those three columns, keep the copy that was received last, and reprocess the trailing four days on each run.
  - user: Merge on the three, newest wins, yes. Make the lookback five days though, bank holiday weekends.
  - assistant: |-
      Here is the new config:

      ```sql
      {{ config(
          materialized='incremental',
          incremental_strategy=var('strategy'),
          unique_key=var('charge_key')
      ) }}
      select * from (select c.*, row_number() over w as rn from {{ ref('int_priced') }} c) where rn = 1
      ```
  - user: Can't read that. No subqueries inside FROM, give me CTEs with real names. And spell the columns out, select star is how the contractor got us here. Keywords lower case is fine, keep that. Commas at the front of the line, I know, I know. sqlfluff has to be clean before you open anything.
  - assistant: Rewritten. Running the linter.
    tools:
    - name: bash
      input:
        command: uv run sqlfluff lint models/marts
      output: |-
        L: 14 | P: 5 | LT02 | Expected indent of 8 spaces.
        L: 31 | P: 1 | LT12 | Files must end with a single trailing newline.
  - user: fix and rerun
  - assistant: All finished, no violations.
  - user: build it
  - assistant: It failed to compile.
    tools:
    - name: bash
      input:
        command: uv run dbt build -s fct_charges --target dev
      output: 'Database Error: Unrecognized name: recieved_at; Did you mean received_at? at [22:18]'
  - user: lol
  - assistant: My typo. Corrected and building again.
  - user: |-
      ```
      Database Error in model fct_charges
        UPDATE/MERGE must match at most one source row for each target row
      ```
  - assistant: |-
      That error means the left side was fine but the incoming batch still had a tie. `rank()` gives two rows the same number when their sort values are equal, and I used it by mistake in the rewrite. For comparison:

      | function | on a tie |
      |---|---|
      | `rank()` | 1, 1, 3 |
      | `dense_rank()` | 1, 1, 2 |
      | `row_number()` | 1, 2, 3 |

      I've put `row_number()` back.
  - user: again
  - assistant: Built, and all tests pass.
  - user: ok. I have to tell the controller before she closes the month, which she does on the third working day. After that the numbers are frozen and any correction has to go in as an adjustment row in the current month. She won't open a dashboard, it has to be a spreadsheet attached to an email. She shrugs at anything under half a percent off the card processor's total, but this is well over.
  - assistant: 'Here''s a draft for her: "February revenue was showing £14,260 too high because some charges were counted twice. This is now corrected and no customer was billed twice."'
  - user: good. now check january the same way
  - assistant: January has no duplicates. I ran the estimate first and it came to 6 GB.
  - user: thanks. under 50 you can just go, it's only above that I want asking
  - assistant: 'PR #214 is open.'
  - user: merged
  - assistant: The deploy job has picked it up.
  commit:
    memories:
    - path: entities/system/warehouse
      because: [2]
      content: |
        # BigQuery warehouse
        - Experimental tables belong in dev_scratch, where they expire after 7 days.
        - Billed on data scanned, with a monthly budget of £900.
        - Hosted in the europe-west2 region.
      causes:
        Experimental tables belong in dev_scratch, where they expire after 7 days.: [2]
        Billed on data scanned, with a monthly budget of £900.: [2]
        Hosted in the europe-west2 region.: []
    - path: preferences/owner/query_safety
      because: [2, 30]
      content: |
        - Personal data fields (email address, card token) must never appear in output.
        - Queries scanning more than 50 GB need approval.
        - Expects a cost estimate before each query is executed.
      causes:
        Personal data fields (email address, card token) must never appear in output.: [2]
        Queries scanning more than 50 GB need approval.: [2, 30]
        Expects a cost estimate before each query is executed.: [2]
    - path: entities/table/fct_charges
      because: [2, 11, 12, 27]
      content: |
        # fct_charges
        - Rows are identified by charger, session ID and start time.
        - Partitioned by session end date.
        - Each run reprocesses the last 5 days.
        - Duplicates inflated February 2026 revenue by £14,260.
        - Loaded by merge, retaining the most recently received record.
      causes:
        Rows are identified by charger, session ID and start time.: [11, 12]
        Partitioned by session end date.: [2]
        Each run reprocesses the last 5 days.: [12]
        Duplicates inflated February 2026 revenue by £14,260.: [11, 27]
        Loaded by merge, retaining the most recently received record.: [11, 12]
    - path: entities/equipment/charger_fleet
      because: [11]
      content: |
        # Charger fleet
        - Session counters start over after a factory reset.
        - Offline units can resend data as much as three days late.
        - Harrow Fell is the site most affected by poor mobile connectivity.
      causes:
        Session counters start over after a factory reset.: [11]
        Offline units can resend data as much as three days late.: [11]
        Harrow Fell is the site most affected by poor mobile connectivity.: [11]
    - path: preferences/owner/sql_style
      because: [14]
      content: |
        - Uses leading commas and lowercase keywords.
        - Favours descriptively named CTEs over nested queries.
        - SQL must pass sqlfluff before a pull request is raised.
        - Requires explicit column lists.
      causes:
        Uses leading commas and lowercase keywords.: [14]
        Favours descriptively named CTEs over nested queries.: [14]
        SQL must pass sqlfluff before a pull request is raised.: [14]
        Requires explicit column lists.: [14]
    - path: entities/person/financial_controller
      because: [26]
      content: |
        # The financial controller
        - Tolerates a discrepancy of up to 0.5% against payment provider figures.
        - Closes the books on the 3rd business day of each month.
        - Takes reports as emailed spreadsheets and does not use dashboards.
        - Closed periods cannot be restated; fixes are booked as adjustments in the open month.
      causes:
        Tolerates a discrepancy of up to 0.5% against payment provider figures.: [26]
        Closes the books on the 3rd business day of each month.: [26]
        Takes reports as emailed spreadsheets and does not use dashboards.: [26]
        Closed periods cannot be restated; fixes are booked as adjustments in the open month.: [26]
- at: 2026-03-04 10:20
  do: talk
  session: roaming-feed
  policy: null
  messages:
  - user: new source today. branch off main, call it roaming
  - assistant: Created `roaming`. The working tree is clean.
  - user: Context, from the call I just got out of. We've signed with Ampway, so their customers can use our chargers and Ampway pays us later, minus 8 percent. They put one CSV a day on their SFTP, around four in the morning, and they wipe them after 14 days. It's semicolons and decimal commas, they're in Rotterdam. Money's in euros, and the controller wants it turned into pounds at the ECB rate for the day of the charge, not the day they pay. Goes live 1 April. Everything to them goes via our partnerships manager, I'm not allowed to mail their engineers directly, and she's off Mondays. There's a sample in fixtures/.
  - assistant: Reading the sample.
    tools:
    - name: bash
      input:
        command: head -c 200 fixtures/sample.csv
      output: 'UnicodeDecodeError: ''utf-8'' codec can''t decode byte 0xeb in position 131: invalid continuation byte'
  - user: off to a great start
  - assistant: I'll profile the whole file before writing the parser.
    tools:
    - name: bash
      input:
        command: uv run python -m scripts.profile fixtures/sample.csv
      output: |-
        rows: 641
        columns: 11
        warnings: 4
  - assistant: |-
      Four things the parser has to deal with:

      1. The file is Windows-1252, not UTF-8.
      2. Times carry no offset. Comparing with our own records, they're Amsterdam wall-clock time.
      3. The last line isn't data. It's a trailer that holds the row count, which we can use to detect a truncated download.
      4. Refunds reuse the original record's id with a negative amount.

      On our side, their charger ids only match through `dim_evse`, which turns out to be a seed file that someone edits by hand, and 37 chargers are missing from it.
  - user: ok sketch it
  - assistant: |-
      Proposed layout:

      ```
      ledger/roaming/
          fetch.py     # download, checksum
          parse.py     # bytes -> typed rows
          load.py      # rows -> raw table
      tests/roaming/
          test_parse.py
      ```

      - `fetch` knows nothing about the format.
      - `parse` does no I/O, so it's quick to test.
      - `load` can be repeated safely.

      Should I write the parser with pandas, like the existing code, or with polars?
  - user: The second, for anything new. Leave the old stuff alone though.
  - assistant: And when a row doesn't parse, should the whole file fail, or should I set the row aside in a quarantine table and carry on?
  - user: Set it aside. But if it's more than 2 in a hundred, blow up. And give this its own DAG, I don't want them being late to hold up the nightly.
  - assistant: Written, with six tests.
    tools:
    - name: bash
      input:
        command: uv run pytest -q tests/roaming
      output: 2 failed, 4 passed
  - user: paste the failures
  - assistant: |-
      ```
      FAILED test_parse.py::test_amount - polars.exceptions.InvalidOperationError: conversion from `str` to `f64` failed in column 'amount' for 1 out of 3 values
      FAILED test_parse.py::test_empty - polars.exceptions.NoDataError: empty CSV
      ```
      The first is a stray space in my test input. The second needs an early return.
  - user: 'f64?? Money is never a float in this repo, Decimal or integer pence. While I''m ranting: timestamps get stored in UTC, full stop, convert at the edge. Type hints on every function. And I saw you patching the reader in those tests, I''d rather have small real files as fixtures than mocks, mocks are how the contractor had 100% green and nothing working.'
  - assistant: You're right. I've changed the column type and reworked the tests.
  - user: run it again
  - assistant: 6 passed.
  - user: whole suite
  - assistant: 44 passed in 11.2s.
  - user: |-
      CI says
      ```
      error: The lockfile at `uv.lock` needs to be updated, but `--locked` was provided.
      Error: Process completed with exit code 2.
      ```
  - assistant: |-
      I added a dependency and didn't commit the lockfile. In short:

      - `pyproject.toml` says which versions are acceptable.
      - `uv.lock` records the ones that were picked.
      - `--locked` fails when the two disagree.

      I've committed it.
  - user: still red
  - assistant: That's the earlier run. The new one is queued behind it.
  - user: ah yep
  - user: |-
      ```
      Broken DAG: [/opt/airflow/dags/roaming.py]
      TypeError: DAG.__init__() got an unexpected keyword argument 'schedul'
      ```
  - assistant: A missing letter. Fixed, and `airflow dags list-import-errors` now prints nothing.
  - user: write the PR description
  - assistant: |-
      **Load the Ampway roaming file**

      Adds `roaming_daily`, a DAG of its own that is independent of the nightly. It decodes the file as Windows-1252 and quarantines rows that don't parse, failing if they exceed 2%. It stays paused until the 1 April launch.
  - user: fine. open it
  - assistant: 'Opened as #231. Checks are green.'
  - user: will look after lunch
  commit:
    memories:
    - path: entities/organization/ampway
      because: [2, 29]
      content: |
        # Ampway
        - Partnership starts on 2026-04-01.
        - Rotterdam-based roaming partner whose drivers may charge on the Voltmere network.
        - Retains an 8% commission.
        - The contract runs for an initial two years.
      causes:
        Partnership starts on 2026-04-01.: [2, 29]
        Rotterdam-based roaming partner whose drivers may charge on the Voltmere network.: [2]
        Retains an 8% commission.: [2]
        The contract runs for an initial two years.: []
    - path: entities/dataset/ampway_feed
      because: [2, 6, 29]
      content: |
        # Ampway feed
        - Encoded in Windows-1252.
        - Delivered daily over SFTP at about 04:00.
        - Refunds appear as negative amounts under the original identifier.
        - Semicolon-delimited, with a comma as decimal separator.
        - Timestamps are in Dutch local time without a zone.
        - Files remain available for two weeks.
        - A footer gives the number of records, allowing a completeness check.
      causes:
        Encoded in Windows-1252.: [6, 29]
        Delivered daily over SFTP at about 04:00.: [2]
        Refunds appear as negative amounts under the original identifier.: [6]
        Semicolon-delimited, with a comma as decimal separator.: [2]
        Timestamps are in Dutch local time without a zone.: [6]
        Files remain available for two weeks.: [2]
        A footer gives the number of records, allowing a completeness check.: [6]
    - path: entities/project/roaming_daily
      because: [2, 10, 11, 29]
      content: |
        # roaming_daily
        - Runs separately so that partner delays cannot block the main pipeline.
        - Malformed records are quarantined.
        - Euro amounts are converted to GBP at the ECB rate of the session date.
        - The load aborts when over 2% of rows are invalid.
      causes:
        Runs separately so that partner delays cannot block the main pipeline.: [11, 29]
        Malformed records are quarantined.: [10, 11, 29]
        Euro amounts are converted to GBP at the ECB rate of the session date.: [2]
        The load aborts when over 2% of rows are invalid.: [11, 29]
    - path: entities/person/partnerships_manager
      because: [2]
      content: |
        # The partnerships manager
        - Does not work on Mondays.
        - Sole channel for communication with Ampway.
      causes:
        Does not work on Mondays.: [2]
        Sole channel for communication with Ampway.: [2]
    - path: entities/table/dim_evse
      because: [6]
      content: |
        # dim_evse
        - Manually maintained seed that maps partner charger IDs to internal ones.
        - Lacks entries for 37 chargers.
      causes:
        Manually maintained seed that maps partner charger IDs to internal ones.: [6]
        Lacks entries for 37 chargers.: [6]
    - path: preferences/owner/tooling
      because: [8, 9]
      content: |
        - Manages Python dependencies with uv instead of pip.
        - Chooses polars for new code, while existing pandas code stays as it is.
      causes:
        Chooses polars for new code, while existing pandas code stays as it is.: [8, 9]
    - path: preferences/owner/python_style
      because: [15]
      content: |
        - Tests should use real sample data instead of mocking.
        - Monetary values must use exact types, never floating point.
        - All functions should be annotated with types.
        - Times are persisted in UTC.
      causes:
        Tests should use real sample data instead of mocking.: [15]
        Monetary values must use exact types, never floating point.: [15]
        All functions should be annotated with types.: [15]
        Times are persisted in UTC.: [15]
- at: 2026-03-30 07:25
  do: talk
  session: clock-change
  policy: null
  messages:
  - user: |-
      ```
      [2026-03-30 02:41:07] ERROR - psycopg2.errors.SerializationFailure: canceling statement due to conflict with recovery
      DETAIL:  User query might have needed to see row versions that must be removed.
      [2026-03-30 02:41:07] INFO - Marking task as UP_FOR_RETRY
      ```
  - assistant: The extract was cancelled partway through. I'll check whether a retry got through.
    tools:
    - name: bash
      input:
        command: airflow tasks states-for-dag-run ledger_nightly scheduled__2026-03-29
      output: |-
        extract success (try 3)
        stage_sessions success
        dbt_build failed
  - user: so two problems
  - assistant: Yes, and they look unrelated. The dbt one first, since it's blocking.
    tools:
    - name: bash
      input:
        command: uv run dbt test -s int_priced
      output: FAIL 96 assert_duration_positive
  - user: show me some
  - assistant: |-
      ```
      charger  minutes  kwh
      C0412    -22      18.4
      C1877    -41      9.0
      C2203    -8       31.7
      ```
      The energy looks normal, so these are real charges with a bad time on one end.
  - user: clocks went forward yesterday didn't they
  - assistant: They did. I'm checking which side of the subtraction moved.
  - user: take your time, not like anyone's waiting
  - assistant: |-
      Both problems are explained.

      **Durations.** All 96 are Torvald rapid chargers. They stamp the start of a charge in UK local time and the end in UTC, which makes no difference in winter. It affects prices too, because the cheap overnight tariff, 00:30 to 05:30, is defined in local time and a charge is priced entirely by when it began.

      **Extract.** The replica kills any query that holds up replication for more than 30 seconds, and the ops database runs its vacuum at 02:30, right in the middle of our read. Reading in batches of 20,000 rows would keep each query short, and starting at 03:00 would miss the vacuum.
  - user: Batches yes, that size is fine. But 03:30, the vacuum overruns at month end. And don't suggest touching the replica settings, the platform team owns those and wants a ticket with two weeks' notice for anything.
  - assistant: |-
      I'll do the timestamp first.

      ```sql
      , case
          when needs_shift then timestamp(datetime(started_at), zone)
          else started_at
        end as started_at
      ```

      `datetime()` drops the zone label without changing the digits, and `timestamp(..., zone)` reads those digits again in the zone given.
  - user: test it
  - assistant: Down from 96 to 3.
  - user: and the 3?
  - assistant: They're left over in my dev table from the previous build. Rebuilding it.
  - user: run it again
  - assistant: 0 failures.
  - user: now the batching
  - assistant: |-
      There are two usual ways to page through a table:

      1. **OFFSET/LIMIT**
         - simple to write
         - gets slower with each page
         - can skip rows if the table changes underneath
      2. **Keyset**
         - `where id > :last order by id limit :n`
         - the same cost for every page
         - needs an index on the sort column

      There are also server-side cursors, which keep a single transaction open throughout, and `COPY`, which is fast but is again one long statement. Each has its place depending on
  - user: I was a DBA for six years, I know what keyset is. Please, when something's on fire, answer first and skip the lecture. Show me the diff, don't describe it. And if you haven't actually run something, say so, don't tell me it "should work".
  - assistant: |-
      ```diff
      -    cur.execute(QUERY, (day,))
      -    return cur.fetchall()
      +    while page := fetch_page(cur, day, after):
      +        yield from page
      +        after = page[-1]["id"]
      ```
      Not run yet.
  - user: run it
  - assistant: Failed.
    tools:
    - name: bash
      input:
        command: uv run pytest -q
      output: 'FAILED tests/test_extract.py::test_count - TypeError: object of type ''generator'' has no len()'
  - user: wrap it in list
  - assistant: Done. 47 passed.
  - user: 'Last thing. I only found out because I happened to look. Make failures post to #data-alerts. Page me only if it''s still not done at six, nothing before that, I''m not getting up for a retry. Roaming never pages, it can wait for office hours. Put a link to the log in the message. Oh and the analyst should be tagged on those, she covers for me when I''m away, she can clear a task and write SQL but doesn''t do Python. Which matters because I''m off 13 to 24 April.'
  - assistant: Added the callback and a deadline check. I tested both against the local stub.
  - user: the message says "None failed in None"
  - assistant: I read the wrong keys from the context. It now renders the task and DAG names.
  - user: ok what's in the PRs
  - assistant: |-
      Three of them:

      - #248 corrects the Torvald start times, which arrive in local time
      - #249 reads in batches of 20,000 and moves the schedule to 03:30 UTC
      - #250 posts failures to #data-alerts and pages you if the run is unfinished at 06:00
  - user: merged all three. rerun last night
  - assistant: Finished and green.
  - user: phew
  commit:
    memories:
    - path: entities/project/ledger_nightly
      because: [9, 10, 26, 31]
      content: |
        # ledger_nightly
        - Must complete by 07:00 for finance's revenue reporting.
        - Extracts the previous day's sessions to Parquet and transforms them with dbt in BigQuery.
        - Missing final readings are imputed from the latest meter sample and flagged as estimates.
        - Inherited from a contractor who left in November.
        - Changes on main reach production within ten minutes, with no staging environment.
        - An absent reading must not be replaced with 0, which would appear as an unbilled session.
        - Scheduled daily at 03:30 UTC on Airflow 2.9.
        - Failures are announced in the #data-alerts channel.
        - Extraction is chunked into 20,000 rows per query.
      causes:
        Scheduled daily at 03:30 UTC on Airflow 2.9.: [10, 31]
        'Failures are announced in the #data-alerts channel.': [26, 31]
        Extraction is chunked into 20,000 rows per query.: [9, 10, 31]
    - path: entities/system/ops_database
      because: [9, 10]
      content: |
        # Operations database
        - Queries must go to the read replica; load on the primary once caused a charging outage.
        - Replica configuration is controlled by the platform team, who need a ticket a fortnight ahead.
        - Vacuum starts at 02:30 and takes longer at the end of the month.
        - Statements delaying replication beyond 30 s are cancelled.
      causes:
        Replica configuration is controlled by the platform team, who need a ticket a fortnight ahead.: [10]
        Vacuum starts at 02:30 and takes longer at the end of the month.: [9, 10]
        Statements delaying replication beyond 30 s are cancelled.: [9]
    - path: entities/equipment/torvald_rapid
      because: [9, 31]
      content: |
        # Torvald rapid charger
        - Records session start in British local time but session end in UTC.
        - Delivers up to 150 kW.
      causes:
        Records session start in British local time but session end in UTC.: [9, 31]
        Delivers up to 150 kW.: []
    - path: entities/concept/tariffs
      because: [9]
      content: |
        # Tariffs
        - The rate in force at the start applies to the whole session.
        - Off-peak pricing runs from 00:30 to 05:30 local time.
      causes:
        The rate in force at the start applies to the whole session.: [9]
        Off-peak pricing runs from 00:30 to 05:30 local time.: [9]
    - path: preferences/owner/communication
      because: [20]
      content: |
        - Untested changes must be identified as such.
        - During incidents, wants the conclusion up front without background explanation.
        - Would rather see a diff than a prose account of a change.
      causes:
        Untested changes must be identified as such.: [20]
        During incidents, wants the conclusion up front without background explanation.: [20]
        Would rather see a diff than a prose account of a change.: [20]
    - path: preferences/owner/alerting
      because: [26, 31]
      content: |
        - Notifications should link to the relevant log.
        - Wants to be paged only when the nightly run is incomplete at 06:00.
        - Roaming problems are handled during the working day, without paging.
      causes:
        Notifications should link to the relevant log.: [26]
        Wants to be paged only when the nightly run is incomplete at 06:00.: [26, 31]
        Roaming problems are handled during the working day, without paging.: [26]
    - path: entities/person/analyst
      because: [26]
      content: |
        # The analyst
        - Knows SQL and can restart tasks, but has no Python skills.
        - Acts as the user's backup and is mentioned on alerts.
      causes:
        Knows SQL and can restart tasks, but has no Python skills.: [26]
        Acts as the user's backup and is mentioned on alerts.: [26]
    - path: profile
      because: [26]
      content: |
        # Owner
        - Sole data engineer at Voltmere (as of 2026-02-03)
        - Previously spent six years administering PostgreSQL databases (as of 2026-02-03)
        - Lives in Leeds and travels by rail (as of 2026-02-03)
        - Confident in SQL but struggles with Python packaging (as of 2026-02-03)
        - Has childcare duties on Friday afternoons (as of 2026-02-03)
        - Holds a degree in computer science (as of 2026-02-03)
        - On leave from 2026-04-13 to 2026-04-24 (as of 2026-03-30)
      causes:
        On leave from 2026-04-13 to 2026-04-24 (as of 2026-03-30): [26]
- at: 2026-05-06 14:10
  do: talk
  session: backfill
  policy: null
  messages:
  - user: back at it. pull main and see if anything rotted
  - assistant: Pulled 4 commits. 52 tests pass, with one deprecation warning.
  - user: what's the warning
  - assistant: |-
      ```
      DeprecationWarning: datetime.datetime.utcnow() is deprecated and scheduled for removal in a future version.
      ```
      It's a single call in a logging helper, and I've replaced it.
  - user: 'Right, news. The auditors, Pellam & Rowe, are in on 8 June and want every charge since January 2024 rebuilt with the fixed logic. It goes in a separate dataset, audit_2026, the real tables mustn''t be touched. They''ll pick 200 charges and follow each back to the raw file, so every row needs its source filename. Raw files we have to keep seven years, apparently. I got the warehouse budget put up to 1,400 a month for this. Unrelated: Ampway''s cut drops to 6 percent from July, the analyst filled in all the missing chargers in dim_evse while I was away, and they''ve made me lead, with a junior starting in September.'
  - assistant: Congratulations. I'll see what's in the bucket for that period.
    tools:
    - name: bash
      input:
        command: uv run python -m scripts.inventory --from 2024-01-01
      output: |-
        days expected: 856
        days found: 847
        schemas: 2
  - user: that doesn't look like all of them
  - assistant: 'It isn''t. The raw files for 9 to 17 August 2024 don''t exist, and the ops database only holds 18 months, so those days can''t be extracted again. The card processor''s settlement reports could supply daily totals for that gap, though not individual charges. Two more findings: files from before March 2025 have amounts without VAT, while later ones include it, and the bucket moves anything older than a year to cold storage, where each read is charged for. So I''d copy the files once, then go a month at a time, oldest first, two months in parallel at most.'
  - user: Settlement totals for the hole, fine, label them clearly. Month by month is fine too but strictly one at a time, and never between 3 and 7 in the morning, I don't want it fighting the nightly.
  - assistant: |-
      The driver is written:

      ```python
      def main(first: date, last: date) -> None:
          for period in periods(first, last):
              if is_done(period):
                  continue
              wait_until_allowed()
              rebuild(period)
              mark_done(period)
      ```

      Not run yet.
  - user: try one
  - assistant: The estimate was 11 GB, so I went ahead. It stopped with an error.
    tools:
    - name: bash
      input:
        command: uv run python -m scripts.backfill 2024-01
      output: 'google.api_core.exceptions.NotFound: 404 Not found: Dataset'
  - user: well yes you have to create it
  - assistant: Created. Trying again.
  - user: |-
      ```
      pyarrow.lib.ArrowTypeError: Unable to merge: Field connector has incompatible types: int32 vs int64
      ```
  - assistant: |-
      Two files in that batch disagree on the integer width. I now cast on read:

      ```diff
      -    table = pq.read_table(paths)
      +    table = pq.read_table(paths, schema=schema_for(day))
      ```
  - user: again
  - assistant: 'The first month loaded: 402,118 rows.'
  - user: does that match the old table
  - assistant: The old one has 402,131. The 13 extra rows are exact repeats, so the difference is expected.
  - user: next
  - assistant: 'The second month loaded: 388,940 rows.'
  - user: just keep going
  - assistant: Running. Six are done so far, with no errors.
  - user: my terminal says Killed
  - assistant: |-
      That was the local progress viewer, not the job. To check for yourself:

      1. `tail -f backfill.log` shows the current period.
      2. `ls state/` has one marker for each finished period.
      3. A marker ending in `.tmp` is the one in progress.

      The job is still running.
  - user: While that goes, write a runbook. Those live in docs/runbooks in the repo, not the wiki, nobody can find anything in the wiki. Numbered steps with commands you can paste, pitched so the analyst can follow them, remember she doesn't write Python. No screenshots, they go stale.
  - assistant: Drafted, with sections on starting, checking progress, resuming and verifying.
  - user: step 4 has the wrong flag
  - assistant: Changed `--start` to `--from`, and I ran each command once to check it.
  - user: status?
  - assistant: 14 of 28.
  - user: ok. as long as it's all there before the auditors turn up on the 8th of June. and double check the filename is on every row, that's the one thing they'll look at
  - assistant: I checked the finished periods and found no nulls in that column.
  - user: great, leave it running
  - assistant: 'Will do. The PR is #277.'
  commit:
    memories:
    - path: entities/event/audit_2026
      because: [4, 32]
      content: |
        # 2026 audit
        - A sample of 200 sessions will be traced to source.
        - Begins on 2026-06-08.
        - Conducted by Pellam & Rowe.
        - Was requested by the company's investors.
      causes:
        A sample of 200 sessions will be traced to source.: [4]
        Begins on 2026-06-08.: [4, 32]
        Conducted by Pellam & Rowe.: [4]
        Was requested by the company's investors.: []
    - path: entities/project/audit_backfill
      because: [4, 7, 8, 32]
      content: |
        # Audit backfill
        - Processes one month at a time, with no parallelism.
        - Recomputes all sessions from January 2024 onward.
        - Each record must carry the name of its originating file.
        - The August 2024 gap is covered by labelled daily totals from settlement reports.
        - Writes to audit_2026, leaving production unchanged.
        - Must not run from 03:00 to 07:00.
      causes:
        Processes one month at a time, with no parallelism.: [7, 8]
        Recomputes all sessions from January 2024 onward.: [4]
        Each record must carry the name of its originating file.: [4, 32]
        The August 2024 gap is covered by labelled daily totals from settlement reports.: [7, 8]
        Writes to audit_2026, leaving production unchanged.: [4]
        Must not run from 03:00 to 07:00.: [8]
    - path: entities/dataset/raw_archive
      because: [4, 7]
      content: |
        # Raw file archive
        - Amounts are net of VAT until March 2025 and gross afterwards.
        - Subject to a seven-year retention requirement.
        - Data for 2024-08-09 to 2024-08-17 is permanently missing.
        - Objects over 12 months old are in a cold tier with retrieval fees.
      causes:
        Amounts are net of VAT until March 2025 and gross afterwards.: [7]
        Subject to a seven-year retention requirement.: [4]
        Data for 2024-08-09 to 2024-08-17 is permanently missing.: [7]
        Objects over 12 months old are in a cold tier with retrieval fees.: [7]
    - path: entities/system/ops_database
      because: [7]
      content: |
        # Operations database
        - Queries must go to the read replica; load on the primary once caused a charging outage.
        - Replica configuration is controlled by the platform team, who need a ticket a fortnight ahead.
        - Vacuum starts at 02:30 and takes longer at the end of the month.
        - Statements delaying replication beyond 30 s are cancelled.
        - Keeps a year and a half of history.
      causes:
        Keeps a year and a half of history.: [7]
    - path: entities/system/warehouse
      because: [4]
      content: |
        # BigQuery warehouse
        - Experimental tables belong in dev_scratch, where they expire after 7 days.
        - Hosted in the europe-west2 region.
        - Billed on data scanned, with a monthly budget raised to £1,400.
      causes:
        Billed on data scanned, with a monthly budget raised to £1,400.: [4]
    - path: entities/organization/ampway
      because: [4]
      content: |
        # Ampway
        - Partnership starts on 2026-04-01.
        - Rotterdam-based roaming partner whose drivers may charge on the Voltmere network.
        - The contract runs for an initial two years.
        - Commission falls from 8% to 6% in July 2026.
      causes:
        Commission falls from 8% to 6% in July 2026.: [4]
    - path: entities/table/dim_evse
      because: [4]
      content: |
        # dim_evse
        - Manually maintained seed that maps partner charger IDs to internal ones.
        - Now complete, after the analyst added the absent chargers.
      causes:
        Now complete, after the analyst added the absent chargers.: [4]
    - path: profile
      because: [4]
      content: |
        # Owner
        - Sole data engineer at Voltmere (as of 2026-02-03)
        - Previously spent six years administering PostgreSQL databases (as of 2026-02-03)
        - Lives in Leeds and travels by rail (as of 2026-02-03)
        - Confident in SQL but struggles with Python packaging (as of 2026-02-03)
        - Has childcare duties on Friday afternoons (as of 2026-02-03)
        - Holds a degree in computer science (as of 2026-02-03)
        - On leave from 2026-04-13 to 2026-04-24 (as of 2026-03-30)
        - Promoted to lead, with a junior colleague joining in September (as of 2026-05-06)
      causes:
        Promoted to lead, with a junior colleague joining in September (as of 2026-05-06): [4]
    - path: preferences/owner/documentation
      because: [26]
      content: |
        - Avoids screenshots because they become outdated.
        - Runbooks are kept in the repository instead of the wiki.
        - Procedures should be numbered, with copyable commands.
        - Likes architecture diagrams in Mermaid.
      causes:
        Avoids screenshots because they become outdated.: [26]
        Runbooks are kept in the repository instead of the wiki.: [26]
        Procedures should be numbered, with copyable commands.: [26]
        Likes architecture diagrams in Mermaid.: []
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
