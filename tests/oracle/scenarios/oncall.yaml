# Invented, model-written content, to test blame. Tomasz runs a ticketing service with a coding agent. `causes` has a
# phrase of each new line and the messages that gave its facts; a mere repetition is no cause, and a line with none was
# made up by the model.
name: oncall
actors: [default/tomasz, default/wei]

steps:
  - at: "2026-08-03 08:30"
    do: talk
    session: onboarding
    policy: null
    messages:
      - user: "hi, I'm Tomasz. I look after the backend at Stubline, we sell tickets for small concert venues. Been writing Go for six years, before that mostly PHP. I can barely read the React side so explain that bit slowly if it comes up."  # 0
      - assistant: "Hi Tomasz. I'll assume you know Go well and go slower on React. Shall I look around the repository first?"
      - user: "go ahead"
      - assistant: "There are three services. boxoffice takes orders and is written in Go 1.24, gatekeeper validates QR codes at the door, and mailer is a small Python worker. All three share one Postgres 15 cluster."  # 3
        tools:
          - {"name": "bash", "input": {"command": "ls services && head -3 services/*/go.mod"}, "output": "boxoffice\ngatekeeper\nmailer\nmodule stubline/boxoffice\ngo 1.24"}
      - user: "right. gatekeeper has to keep going with no network, half these clubs are basements. it pulls the guest list down two hours before doors and syncs the scans back afterwards"  # 4
      - assistant: "So gatekeeper is offline-first: it downloads the guest list two hours before doors and uploads scans later. How do you run the tests?"
      - user: "make check. NOT go test ./... on its own, that skips the ones that need the database and everything looks green when it isn't"  # 6
      - assistant: "I ran make check: 412 tests pass in about 90 seconds. One is skipped, TestRefundRace, with a note that it is flaky on ARM."  # 7
        tools:
          - {"name": "bash", "input": {"command": "make check"}, "output": "ok 412 passed, 1 skipped (TestRefundRace: flaky on arm64) 91.3s"}
      - user: "yeah leave that. when you change stuff keep the PRs small, if it's past 400 lines I won't review it. and rebase, I can't stand merge commits"  # 8
      - assistant: "Small pull requests, under 400 lines, rebased. Any convention for commit messages? The log has a mix of Conventional Commits and plain sentences."
      - user: "the feat:/fix: ones are from a contractor. plain sentences please, with the ticket number at the end"  # 10
      - assistant: "Plain sentences with the ticket number last. I noticed the queries are all handwritten. Would you like me to introduce an ORM such as GORM?"
      - user: "god no. got burned by one at my last job. we write the SQL and let sqlc generate the rest"  # 12
      - assistant: "No ORM, then. Who else reviews changes?"
      - user: "Ines. Anything that touches money has to go past her, refunds, payouts, fees. She's in Lisbon and doesn't work Fridays. Don't DM her, tag her on the PR."  # 14
      - assistant: "I'll tag Ines on anything involving refunds, payouts or fees. How do releases go out?"
      - user: "merge to main goes to staging by itself. prod is a button in Argo and only a human presses it, never you. and nothing ships after 4pm on a day with a big on-sale"  # 16
      - assistant: "Understood. Staging deploys automatically on merge, and I will never trigger production. Staging looks like it has real customer rows, is that so?"
      - user: "it's a copy of prod from Sunday night with the emails and names scrambled. so it looks real but isn't"  # 18
      - assistant: "Good. Here is a summary of what I've learned so far, followed by a few thoughts on each service and some ideas for next steps. You run make check for tests, want small rebased pull requests with plain commit messages, use sqlc rather than an ORM, and Ines reviews payment changes. Production releases are manual."
      - user: "you don't need to sum up every time btw, I was there. just show me the diff"  # 20
      - assistant: "Will do."
    commit:
      memories:
        - path: profile
          because: [0]
          content: |
            # Tomasz
            - Backend engineer at Stubline, a ticketing platform for small music venues (as of 2026-08-03)
            - Has 6 years of Go experience and a background in PHP (as of 2026-08-03)
            - Limited frontend knowledge; needs detailed explanations of React code (as of 2026-08-03)
            - Holds a master's degree in computer science (as of 2026-08-03)
          causes:
            "Backend engineer at": [0]
            "Has 6 years": [0]
            "Limited frontend": [0]
            "Holds a master's": []
        - path: preferences/tomasz/code_review
          because: [8, 10]
          content: |
            - Wants pull requests kept under 400 lines.
            - Prefers rebasing to merge commits.
            - Commit messages should be plain sentences ending in the ticket number, not Conventional Commits.
          causes:
            "Wants pull requests": [8]
            "Prefers rebasing": [8]
            "Commit messages should": [10]
        - path: preferences/tomasz/database_access
          because: [12]
          content: |
            - Strongly opposed to ORMs after a bad experience at a previous employer.
            - Uses handwritten SQL with sqlc code generation.
          causes:
            "Strongly opposed": [12]
            "Uses handwritten": [12]
        - path: preferences/tomasz/replies
          because: [20]
          content: |
            - Does not want recaps at the end of a reply; prefers to see the diff.
          causes:
            "Does not want recaps": [20]
        - path: entities/project/stubline
          because: [3, 6, 7, 16, 18]
          content: |
            # Stubline backend
            Consists of the boxoffice, gatekeeper and mailer services on a shared Postgres 15 cluster.

            ## Testing
            - Tests must be run with `make check`, since plain `go test` omits the database tests.
            - The suite has 412 tests and takes roughly 90 seconds.
            - TestRefundRace is skipped as unreliable on ARM.

            ## Releases
            - Merges to main are deployed to staging automatically.
            - Production deployment is triggered manually in Argo.
            - No releases after 16:00 on major on-sale days.
            - Staging data is an anonymised weekly copy of production.
          causes:
            "Consists of the": [3]
            "Tests must be run": [6]
            "The suite has": [7]
            "TestRefundRace is": [7]
            "Merges to main": [16]
            "Production deployment is": [16]
            "No releases after": [16]
            "Staging data is": [18]
        - path: entities/service/gatekeeper
          because: [3, 4]
          content: |
            # gatekeeper
            - Validates ticket QR codes at venue entrances.
            - Must operate offline, because many venues have no connectivity.
            - Fetches the guest list 2 hours before doors open.
          causes:
            "Validates ticket": [3]
            "Must operate offline": [4]
            "Fetches the guest": [4]
        - path: entities/person/ines
          because: [14]
          content: |
            # Ines
            - Required reviewer for all payment-related changes.
            - Based in Lisbon; unavailable on Fridays.
            - Should be tagged on the PR rather than messaged directly.
            - Leads the finance engineering team.
          causes:
            "Required reviewer": [14]
            "Based in Lisbon": [14]
            "Should be tagged": [14]
            "Leads the finance": []

  - at: "2026-08-14 10:05"
    do: talk
    session: checkout-down
    policy: null
    messages:
      - user: "checkout is throwing 502s, started right at 10 when the Halloween festival went on sale. about one in three orders. help"  # 0
      - assistant: "Looking at the boxoffice logs. They are full of timeouts waiting for a database connection."  # 1
        tools:
          - {"name": "bash", "input": {"command": "kubectl logs deploy/boxoffice --since=10m | tail"}, "output": "ERROR acquire conn: context deadline exceeded\nERROR acquire conn: context deadline exceeded"}
      - user: "could it be redis? it was redis in May, it ran out of memory and evicted everybody's carts"  # 2
      - assistant: "Redis is healthy this time, at 31 percent of its memory with no evictions."
        tools:
          - {"name": "bash", "input": {"command": "redis-cli info memory"}, "output": "used_memory_pct:31\nevicted_keys:0"}
      - user: "ok so just bump the pool? it's 20 per pod I think"  # 4
      - assistant: "It is 25 per pod. I wouldn't raise it: PgBouncer allows 200 connections in total and you already run eight pods, so a bigger pool would only move the queue."  # 5
      - user: "then what is holding them"
      - assistant: "The query that counts free seats. It scans the whole seat_holds table, 9 million rows, because there is no index on event_id and expires_at. Each call takes four seconds."  # 7
        tools:
          - {"name": "bash", "input": {"command": "psql -f explain_free_seats.sql"}, "output": "Seq Scan on seat_holds (rows=9120443)\nExecution Time: 4012 ms"}
      - user: "9 million?? holds only last ten minutes, there should be a few thousand"  # 8
      - assistant: "The sweeper cron job that removes expired holds has been suspended since 2 July."  # 9
        tools:
          - {"name": "bash", "input": {"command": "kubectl get cronjob"}, "output": "hold-sweeper  */5 * * * *  SUSPEND=True  last=43d"}
      - user: "ugh that was me, I paused it for the cluster upgrade and forgot. turn it back on and add the index. CONCURRENTLY, always, I'm not locking a live table ever again"  # 10
      - assistant: "The sweeper is running again and the index is built, concurrently. The free seats query now takes 6 ms, and the last 502 was at 10:47."  # 11
      - user: "phew. how bad was it"
      - assistant: "1,340 checkouts failed. 58 customers were charged without getting a ticket, because the card is captured before the order row is written."  # 13
      - user: "give those 58 their tickets, and their booking fee back too. that's the rule whenever it's our fault, don't wait for them to complain"  # 14
      - assistant: "Tickets issued and fees returned for all 58. I can write a postmortem. Should it say who paused the sweeper?"
      - user: "no names in those, ever, not even mine. timeline, cause, what we'll change. one page. they live in docs/incidents"  # 16
      - assistant: "I'll write a blameless one-page postmortem in docs/incidents. As a follow-up I suggest an alert whenever a cron job has not run for a day."  # 17
      - user: "yes do that. but to slack, not the pager. only wake me if people can't buy or can't get in the door"  # 18
      - assistant: "The cron alert goes to Slack. The pager stays for checkout and door scanning outages."
      - user: "also while it's on fire, one step at a time please. you gave me five options back in May and I just froze"  # 20
      - assistant: "One step at a time during incidents."
    commit:
      memories:
        - path: entities/service/boxoffice
          because: [5, 8, 13]
          content: |
            # boxoffice
            ## Capacity
            - Database pool size is 25 connections per pod.
            - Runs 8 pods behind PgBouncer, which is capped at 200 connections.

            ## Behaviour
            - Seat holds expire after 10 minutes.
            - Payment is captured before the order is saved, so a failure can charge a customer without issuing a ticket.
            - Exposes a GraphQL API to partners.
          causes:
            "Database pool size": [5]
            "Runs 8 pods": [5]
            "Seat holds expire": [8]
            "Payment is captured": [13]
            "Exposes a GraphQL": []
        - path: entities/incident/august_checkout_outage
          because: [0, 2, 7, 9, 10, 11, 13]
          content: |
            # August checkout outage
            - About a third of orders failed with 502 errors during the Halloween festival on-sale.
            - Root cause was an unindexed full scan of seat_holds.
            - Expired holds had accumulated because the sweeper job was left suspended after a cluster upgrade.
            - The new index reduced query latency to 6 ms.
            - Impact: 1,340 failed checkouts and 58 customers charged without tickets.
            - Unrelated to the May incident, in which Redis exhausted its memory and dropped carts.
          causes:
            "About a third": [0]
            "Root cause was": [7]
            "Expired holds had": [9, 10]
            "The new index": [11]
            "Impact: 1,340": [13]
            "Unrelated to the May": [2, 3]
        - path: preferences/tomasz/database_access
          because: [10]
          content: |
            - Strongly opposed to ORMs after a bad experience at a previous employer.
            - Uses handwritten SQL with sqlc code generation.
            - Indexes must always be created concurrently to avoid table locks.
          causes:
            "Indexes must always": [10]
        - path: preferences/tomasz/incidents
          because: [14, 16, 18, 20]
          content: |
            - Proactively refunds booking fees when the company is at fault.
            - Postmortems are blameless and limited to a single page.
            - Wants to be paged only for outages that block purchases or venue entry.
            - During an incident, prefers a single next step to a list of options.
          causes:
            "Proactively refunds": [14]
            "Postmortems are": [16]
            "Wants to be paged": [18]
            "During an incident": [20]
        - path: events/checkout_restored
          because: [10, 11]
          ranges: "10-12"
          goal: "Restore checkout"
          summary: "On 2026-08-14 Tomasz had the sweeper re-enabled and an index added, which ended the errors at 10:47."
          causes:
            "On 2026-08-14 Tomasz had": [10, 11]
        - path: events/cron_alert_agreed
          because: [17, 18]
          ranges: "17-20"
          goal: "Notice stalled jobs"
          summary: "On 2026-08-14 Tomasz approved a Slack alert for cron jobs that have been idle for a day."
          causes:
            "On 2026-08-14 Tomasz approved": [17, 18]

  - at: "2026-08-20 17:00"
    do: write
    note: A hand edit, on a subject that the next archive also has.
    uri: viking://user/tomasz/memories/entities/service/gatekeeper.md
    mode: append
    content: "\n- Retries a failed upload of scans every minute.\n"

  - at: "2026-09-02 09:15"
    do: talk
    session: providers
    policy: null
    messages:
      - user: "need to get the outside services straight before I write the retry logic. I'll paste what I know, tell me if something's off"
      - assistant: "Go ahead."
      - user: "Paylark does the cards. 100 requests a second, we time out after 8s, and they resend webhooks for three days so we see duplicates all the time. they take 1.4% plus 20 cents"  # 2
      - assistant: "Paylark: card payments, 100 requests per second, 8 second timeout, webhooks retried for three days, 1.4% plus 20 cents."
      - user: "Postwren does the ticket emails. 50 requests a second, we time out after 8s there too, webhooks are sent once and that's it. attachments over 2MB just vanish, no error"  # 4
      - assistant: "Postwren: email, 50 requests per second, 8 second timeout, no webhook retries, and attachments above 2 MB are silently dropped."
      - user: "and Textmoth for SMS, 10 a second. we only use it when a show gets cancelled since it's 7 cents a pop. contract's up in January and I don't plan to sign again"  # 6
      - assistant: "Textmoth: SMS at 10 per second, for cancellations only. I checked the Paylark client against their docs. It sends no Idempotency-Key header, so a retried charge could be taken twice."  # 7
        tools:
          - {"name": "grep", "input": {"pattern": "Idempotency", "path": "services/boxoffice"}, "output": "no matches"}
      - user: "yikes. use the order id for that. hang on, I had the email one wrong, 50 was the trial plan. we're on 200 now"  # 8
      - assistant: "Updated: Postwren allows 200 requests per second. For retries I'd use exponential backoff with jitter and five attempts."  # 9
      - user: "three. someone's sat there watching a spinner. for emails try as long as you like, up to a day"  # 10
      - assistant: "Three attempts for payments, and up to 24 hours for email. Shall I pull in the retry-go library?"
      - user: "for twenty lines of code? no. if the standard library can do it we don't add a dependency"  # 12
      - assistant: "I'll write it by hand. Where do the API keys come from? I see a .env file in mailer."
      - user: "that file's dead, delete it. everything is in Vault and gets rotated every 90 days. and never print one in the chat, not even the test ones"  # 14
      - assistant: "Deleted. I won't print keys. Should gatekeeper's upload of scans use the same retry code?"
      - user: "leave gatekeeper for now. oh but it's four hours before doors these days, not two, the venues asked. and it's getting rewritten for Android next spring anyway since the old scanners are dying"  # 16
      - assistant: "I'll leave it alone. This touches payments, so I'll tag Ines, though not on Friday."
      - user: "she swapped, it's Mondays she's off now. and she wants a test for every rounding case or she'll bounce it"  # 18
      - assistant: "Noted. The change is 520 lines with the tests, which is over your limit."
      - user: "tests don't count toward that, nor does generated stuff. send it"  # 20
      - assistant: "Opened pull request 871, with retries for Paylark and Postwren, and tagged Ines."  # 21
    commit:
      memories:
        - path: entities/vendor/paylark
          because: [2, 7, 8, 10]
          content: |
            # Paylark
            Card payment processor used by Stubline.

            - Rate limit is 100 requests per second.
            - Client timeout is 8 seconds.
            - Redelivers webhooks for 3 days, so duplicates are common.
            - Fee is 1.4% + EUR 0.20 per transaction.
            - The client lacked an Idempotency-Key header, risking double charges.
            - The order ID serves as the idempotency key.
            - Payment calls are attempted at most 3 times.
          causes:
            "Card payment processor": [2]
            "Rate limit is": [2]
            "Client timeout is": [2]
            "Redelivers webhooks": [2]
            "Fee is 1.4%": [2]
            "The client lacked": [7]
            "The order ID": [8]
            "Payment calls are": [10]
        - path: entities/vendor/postwren
          because: [4, 8, 10]
          content: |
            # Postwren
            Email provider that delivers the tickets.

            - Rate limit is 200 requests per second.
            - Client timeout is 8 seconds.
            - Silently discards attachments larger than 2 MB.
            - Failed emails may be retried for up to 24 hours.
            - Hosts its data in Frankfurt.
          causes:
            "Email provider that": [4]
            "Rate limit is": [8]
            "Client timeout is": [4]
            "Silently discards": [4]
            "Failed emails may": [10]
            "Hosts its data": []
        - path: entities/vendor/textmoth
          because: [6]
          content: |
            # Textmoth
            - SMS provider, reserved for show cancellations because of its cost.
            - The contract ends in January 2027 and will not be renewed.
          causes:
            "SMS provider, reserved": [6]
            "The contract ends": [6]
        - path: preferences/tomasz/dependencies
          because: [12]
          content: |
            - Avoids third-party packages where the standard library suffices.
          causes:
            "Avoids third-party": [12]
        - path: preferences/tomasz/secrets
          because: [14]
          content: |
            - Credentials are stored in Vault with 90-day rotation.
            - API keys, including test keys, must never be shown in the conversation.
          causes:
            "Credentials are stored": [14]
            "API keys, including": [14]
        - path: entities/service/gatekeeper
          because: [16]
          content: |
            # gatekeeper
            - Validates ticket QR codes at venue entrances.
            - Must operate offline, because many venues have no connectivity.
            - Fetches the guest list 4 hours before doors open.
            - Retries a failed upload of scans every minute.
            - An Android rewrite is planned for spring 2027.
          causes:
            "Fetches the guest": [16]
            "An Android rewrite": [16]
        - path: entities/person/ines
          because: [18]
          content: |
            # Ines
            - Required reviewer for all payment-related changes.
            - Based in Lisbon; unavailable on Mondays.
            - Should be tagged on the PR rather than messaged directly.
            - Leads the finance engineering team.
            - Rejects changes that lack tests for rounding.
          causes:
            "Based in Lisbon": [18]
            "Rejects changes": [18]
        - path: preferences/tomasz/code_review
          because: [20]
          content: |
            - Wants pull requests kept under 400 lines, excluding tests and generated code.
            - Prefers rebasing to merge commits.
            - Commit messages should be plain sentences ending in the ticket number, not Conventional Commits.
          causes:
            "Wants pull requests": [20]
        - path: events/retry_change_opened
          because: [21]
          ranges: "20-22"
          goal: "Add retry logic"
          summary: "On 2026-09-02 PR 871, which adds retry logic for two vendors, was submitted for review."
          causes:
            "On 2026-09-02 PR": [21]

  - at: "2026-09-15 02:00"
    do: talk
    as: default/wei
    session: 报表迁移
    policy: null
    messages:
      - user: "我是小魏，上个月刚进 Stubline 做数据分析，人在成都远程上班。SQL 写得很熟，Python 只会一点点。"  # 0
      - assistant: "你好，小魏。今天想处理什么？"
      - user: "给场馆的结算报表。现在每周一早上我手动跑一遍，再贴到 Excel 里发出去，一弄就是三个钟头，烦死了。"  # 2
      - assistant: "明白，结算报表每周一手动生成，大约三小时。数据是从哪里查的？"
      - user: "只能查只读副本，主库碰都不能碰。副本大概慢个十五分钟。"  # 4
      - assistant: "我看了你的查询。orders 表里的金额是以分为单位存的，时间都是 UTC，所以半夜的订单会被算到前一天。"  # 5
      - user: "难怪老对不上！那就按场馆当地时间算。还有，退款算在退的那一周，别去改以前发过的报表。"  # 6
      - assistant: "好的，按场馆当地时间统计，退款计入发生当周。要不要用 Airflow 来调度？"
      - user: "太重了，我维护不来。用 dbt 加个定时任务就行，周一早上六点跑。"  # 8
      - assistant: "那就用 dbt，每周一六点运行。销量报表也一起迁吗？"
      - user: "销量报表是给市场部看的，每天早上八点发，那个先不动。等等，结算的改成周二吧，周末的退款周一才到账。"  # 10
      - assistant: "结算报表改为每周二六点运行，销量报表保持不变。图表有什么要求？"
      - user: "别用红配绿，我分不清这两个颜色。饼图也不要。"  # 12
      - assistant: "好的。另外提醒一下，报表里有购票人的邮箱，按 GDPR 不应该发给场馆。"  # 13
      - user: "那把那一列去掉。以后跟我解释用中文，代码注释还是写英文，同事要看的。"  # 14
      - assistant: "已去掉邮箱列。以后用中文解释，代码注释用英文。"
    commit:
      memories:
        - path: profile
          because: [0, 12]
          content: |
            # 小魏
            - Stubline 的数据分析师，在成都远程办公 (as of 2026-09-15)
            - 精通 SQL，Python 基础较弱 (as of 2026-09-15)
            - 有红绿色觉障碍 (as of 2026-09-15)
            - 毕业于统计学专业 (as of 2026-09-15)
          causes:
            "的数据分析师": [0]
            "基础较弱": [0]
            "有红绿色觉障碍": [12]
            "毕业于统计学专业": []
        - path: preferences/小魏/工作方式
          because: [8, 12, 14]
          content: |
            - 倾向轻量工具，认为 Airflow 维护成本过高。
            - 图表中不使用饼图。
            - 希望用中文讲解，代码注释保持英文。
          causes:
            "倾向轻量工具": [8]
            "图表中不使用饼图": [12]
            "希望用中文讲解": [14]
        - path: entities/报表/结算报表
          because: [2, 4, 5, 6, 8, 10, 13, 14]
          content: |
            # 结算报表
            - 原先每周手工制作，耗时约三小时。
            - 数据来自只读副本，延迟约十五分钟。
            - orders 表的金额单位为分，时间为 UTC。
            - 统计口径采用场馆所在地时区。
            - 退款计入发生当周，历史报表不作追溯修改。
            - 由 dbt 定时任务在每周二早上六点生成。
            - 出于 GDPR 要求，不包含购票人邮箱。
          causes:
            "原先每周手工制作": [2]
            "数据来自只读副本": [4]
            "表的金额单位为分": [5]
            "统计口径采用": [6]
            "退款计入发生当周": [6]
            "定时任务在每周二": [8, 10]
            "不包含购票人邮箱": [13, 14]
        - path: entities/报表/销量报表
          because: [10]
          content: |
            # 销量报表
            - 面向市场部，每日八点发送，暂不迁移。
          causes:
            "面向市场部": [10]

  - at: "2026-09-29 14:00"
    do: talk
    session: add-currency
    policy: null
    messages:
      - user: "we're opening in Prague in November so orders needs a currency column. try the migration on staging"  # 0
      - assistant: "Adding the column and filling it with EUR in one UPDATE."  # 1
        tools:
          - {"name": "bash", "input": {"command": "make migrate ENV=staging"}, "status": "error", "output": "ERROR: canceling statement due to statement timeout (30s)"}
      - assistant: "That was cancelled: statements are limited to 30 seconds. It also left the migration marked dirty, so I'm resetting the version."  # 2
        tools:
          - {"name": "bash", "input": {"command": "migrate force 141"}, "output": "version 141"}
      - user: "don't touch the timeout, it's there for a reason"  # 3
      - assistant: "Leaving it. I'll backfill 5,000 rows at a time instead, pausing between batches so that the replica keeps up."  # 4
        tools:
          - {"name": "bash", "input": {"command": "make backfill ENV=staging BATCH=5000"}, "output": "2400000 rows in 11m; max replica lag 3s"}
      - assistant: "All 2.4 million rows were filled in eleven minutes."  # 5
      - user: "nice. every migration gets a down file too, you forgot that"  # 6
      - assistant: "Added the down file and tested it."
    commit:
      memories:
        - path: trajectories/currency_column_backfill
          because: [0, 1, 2, 4, 5]
          case: "add_column"
          outcome: "success"
          task_query: "Add a currency column to orders."
          retrieval_anchor: "Stage: before_write; Capability: migrate a table; Target: orders"
          content: |
            # currency_column_backfill
            - Trigger: The orders table needs a currency column for the Prague launch.
            - Procedure:
              1. Try to populate the column with a single UPDATE.
              2. Clear the dirty migration state after the failure.
              3. Backfill in batches of 5,000 rows.
            - Result: 2.4 million rows were updated in 11 minutes.
          causes:
            "Trigger: The orders": [0]
            "Try to populate": [1]
            "Clear the dirty": [2]
            "Backfill in batches": [4]
            "Result: 2.4": [5]
        - path: experiences/large_table_migrations
          because: [2, 3, 4, 6]
          content: |
            ## Approach
            - Pause between batches to limit replication lag.
            - Ship a down migration with every schema change.

            ## Reflect
            - Statements that run longer than 30 seconds are cancelled.
            - Never raise the statement timeout as a workaround.
          causes:
            "Pause between": [4]
            "Ship a down": [6]
            "Statements that run": [1, 2]
            "Never raise the": [3]
        - path: cases/add_column
          because: [0]
          task_signature: Add a currency column to orders.
          input: {request: Add a currency column to orders.}
          rubric: {name: column added, description: The column is filled., criteria: [{name: filled, description: Every order has a currency., required: true, weight: 1.0}]}
          evidence: The agent was asked to try a migration on staging.

questions: {queries: [], ledger_sessions: [], withdrawals: []}
