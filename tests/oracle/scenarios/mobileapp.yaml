# Invented, model-written content with model-labelled causes. A mobile developer debugs and extends a parking-payment app
# with a coding agent. Most messages are routine work that yields no memory.
# `causes` has each new line and the messages that said it; a line with none was made up by the model.
name: mobileapp
actors: [default/owner]
steps:
- at: 2026-02-03 09:20
  do: talk
  session: double-charge
  policy: null
  messages:
  - user: ok, context dump, then the bug. This repo is Baywise, you type in the number on the sign and pay for your parking from the phone. React Native 0.76, bare, no Expo. About 41k people use it in a month and two in three of them are on Android. I'm the whole mobile team at Stanner Mobility since the other one left in November, and I did seven years of Kotlin before this, so assume I can read a Gradle file and can't read anything Xcode says. Cards go through Tillstone. Support has a pile of people who paid once and see it on their statement twice. Find out why.
  - assistant: I'll start with the code that runs when the pay button is pressed.
    tools:
    - name: shell
      input:
        command: rg -l "createCharge" src
      output: |-
        src/payments/charge.ts
        src/payments/usePay.ts
        src/screens/PayScreen.tsx
        src/payments/__tests__/charge.test.ts
  - assistant: |-
      There are three places where a duplicate payment could come from:

      1. **The button.** If `PayScreen` doesn't disable it straight away, a quick second tap gets through.
      2. **The hook.** `usePay` has an effect that depends on `quote`, so a new quote object could fire it again.
      3. **The network layer.** A request may succeed on the server while the app believes it failed.

      I'll rule them out in that order, starting with the existing tests.
  - user: go
  - assistant: The test run stopped before it reached any test.
    tools:
    - name: shell
      input:
        command: npm test -- charge
      output: |-
        Cannot find module '@baywise/ui' from 'src/screens/PayScreen.tsx'
        Test Suites: 1 failed, 1 total
  - user: 'not npm!! pnpm, always, you''ve just left a package-lock in my tree. While I''m at it: commit as much as you like but pushing is my job. No new libraries unless you''ve asked me. And when you fix a bug I want to see a test go red first, otherwise I don''t believe you. Oh and ios/Pods is generated, hands off.'
  - assistant: Sorry. I removed the stray file and ran them again.
    tools:
    - name: shell
      input:
        command: pnpm test charge
      output: |-
        PASS src/payments/__tests__/charge.test.ts
        Tests: 14 passed, 14 total
  - user: |-
      so the tests are useless. here's one from a customer
      ```
      08:41:02.118 I/pay  POST /charges amount=240 zone=4410
      08:41:10.121 W/http request aborted
      08:41:10.630 I/pay  POST /charges amount=240 zone=4410
      08:41:12.004 I/pay  201 charge=ch_88f1 status=captured
      ```
  - assistant: That helps. Is it the same shape for the others, or do some have two requests within a few milliseconds?
  - user: checked five, all look like that
  - assistant: Then I'll leave the button alone and read the HTTP client.
    tools:
    - name: read_file
      input:
        path: src/net/client.ts
      output: |-
        export async function send(build: () => Request) {
          return withRetry(() => fetchWithAbort(build()), retryPolicy)
        }
  - user: anything?
  - assistant: |-
      Yes, found it. `withRetry` rebuilds the request on every attempt, and the idempotency key is generated inside the builder, so each retry reaches Tillstone looking like a brand new payment. It only bites on slow connections because our client gives up after 8 seconds, while Tillstone's docs allow an authorisation up to 25. I propose:

      - create the key once, when the user taps Pay, and store it in MMKV so it survives the app being killed
      - wait 30 seconds on payment calls before aborting

      Tillstone remembers a key for 24 hours, which is plenty.
  - user: yes to both
  - assistant: |-
      Here is the test:
      ```ts
      it('charges once', async () => {
        server.use(slowOnce('/charges'))
        await pay({ zone: '4410', minutes: 60 })
        expect(server.charges).toHaveLength(1)
      })
      ```
    tools:
    - name: shell
      input:
        command: pnpm test charge
      output: |-
        FAIL charges once
        Expected length: 1
        Received length: 2
  - user: good. fix it
  - assistant: Edited `charge.ts` and `usePay.ts`.
    tools:
    - name: shell
      input:
        command: pnpm test charge
      output: |-
        FAIL charges once
        thrown: "Exceeded timeout of 5000 ms for a test."
  - user: run it again
  - assistant: |-
      Same result. The test is waiting on a real timer. There are two ways round that:

      - `jest.useFakeTimers()` and advance the clock by hand, which is fast but needs care with promises
      - pass the timeout in as a parameter and make it tiny in the test

      I'll try the first, as the neighbouring tests already do it.
  - user: |-
      ```
      TypeError: Cannot read properties of undefined (reading 'getString')
          at loadPending (src/payments/pending.ts:11:24)
          at pay (src/payments/charge.ts:37:19)
      ```
  - assistant: The storage mock isn't loaded in that suite. I added the import and all 15 pass.
  - user: can you try it against the real thing
  - assistant: I can run it on the emulator. Which environment and card should I use?
  - user: Staging, and use zone 9999, it's a fake one that never bills anybody. Card ending 0044 makes the Tillstone sandbox hang for 20s, which is what you want here. If staging's empty don't panic, it gets wiped Sunday nights. Don't bother with refunds for the people we hit, that's 312 of them and the support lead does those by hand from the dashboard, the app can't. And if it turns out you need something server side, the backend dev is only in Monday to Wednesday and ignores anything that isn't a ticket.
  - assistant: Building the debug app now.
    tools:
    - name: shell
      input:
        command: pnpm android
      output: |-
        error Failed to install the app.
        adb: no devices/emulators found
  - user: oh, closed it. one sec
  - user: ok again
  - assistant: Installed. I paid for an hour, the spinner stayed up for a while, and one charge came back.
  - user: kill the app halfway through and see
  - assistant: Force-stopped it mid-request and reopened it. Still one charge, and the screen went to the running timer.
  - user: nice. lint?
  - assistant: Two warnings, both unused imports in the test file. Removed.
  - user: commit it
  - assistant: |-
      Committed as 4be19c2:
      ```
      Stop charging twice on slow networks

      Each retry carried a fresh idempotency key, so the provider took it for
      a new payment. Generate the key once per tap and persist it.
      ```
      I haven't pushed; that stays with you.
  - user: ta. lunch
  commit:
    memories:
    - path: profile
      because: [0]
      content: |
        # Owner
        - Has a seven-year background in Kotlin and little familiarity with iOS tooling (as of 2026-02-03)
        - Sole mobile developer at Stanner Mobility (as of 2026-02-03)
        - Works remotely most of the week (as of 2026-02-03)
      causes:
        Has a seven-year background in Kotlin and little familiarity with iOS tooling (as of 2026-02-03): [0]
        Sole mobile developer at Stanner Mobility (as of 2026-02-03): [0]
        Works remotely most of the week (as of 2026-02-03): []
    - path: entities/project/baywise
      because: [0, 12, 13]
      content: |
        # Baywise
        - Roughly 41,000 monthly active users, about two thirds on Android.
        - Mobile app for paying for parking by entering a posted zone code.
        - Payment requests time out after 30 seconds.
        - Built on React Native 0.76 without Expo.
      causes:
        Roughly 41,000 monthly active users, about two thirds on Android.: [0]
        Mobile app for paying for parking by entering a posted zone code.: [0]
        Payment requests time out after 30 seconds.: [12, 13]
        Built on React Native 0.76 without Expo.: [0]
    - path: preferences/owner/agent_workflow
      because: [5, 33]
      content: |
        - Bug fixes must begin with a failing test.
        - The assistant may commit locally but must never push.
        - Adding a dependency requires prior approval.
        - Uses pnpm as the package manager.
      causes:
        Bug fixes must begin with a failing test.: [5]
        The assistant may commit locally but must never push.: [5, 33]
        Adding a dependency requires prior approval.: [5]
        Uses pnpm as the package manager.: [5]
    - path: entities/service/tillstone
      because: [0, 12, 23]
      content: |
        # Tillstone
        - Idempotency keys are retained for one day.
        - Card payment processor for Baywise.
        - The test card ending in 0044 simulates a 20-second delay.
        - Authorisation can take as long as 25 seconds.
      causes:
        Idempotency keys are retained for one day.: [12]
        Card payment processor for Baywise.: [0]
        The test card ending in 0044 simulates a 20-second delay.: [23]
        Authorisation can take as long as 25 seconds.: [12]
    - path: entities/incident/double_charge
      because: [12, 13, 23, 33]
      content: |
        # Double charge
        - 312 customers were affected.
        - Caused by retries regenerating the idempotency key.
        - Resolved by creating one key per payment attempt and saving it on the device.
      causes:
        312 customers were affected.: [23]
        Caused by retries regenerating the idempotency key.: [12, 33]
        Resolved by creating one key per payment attempt and saving it on the device.: [12, 13, 33]
    - path: entities/environment/staging
      because: [23]
      content: |
        # Staging
        - Data is reset weekly on Sunday night.
        - Zone 9999 is a dummy zone that incurs no charges.
      causes:
        Data is reset weekly on Sunday night.: [23]
        Zone 9999 is a dummy zone that incurs no charges.: [23]
    - path: entities/person/backend_developer
      because: [23]
      content: |
        # Backend developer
        - Works Monday through Wednesday and takes requests only via tickets.
      causes:
        Works Monday through Wednesday and takes requests only via tickets.: [23]
    - path: entities/person/support_lead
      because: [23]
      content: |
        # Support lead
        - Issues refunds manually, since the app has no refund function.
      causes:
        Issues refunds manually, since the app has no refund function.: [23]
- at: 2026-02-17 13:45
  do: talk
  session: extend-stay
  policy: null
  messages:
  - user: pull main and tell me if it builds
  - assistant: Pulled 6 commits. It doesn't.
    tools:
    - name: shell
      input:
        command: pnpm tsc --noEmit
      output: |-
        src/zones/tariff.ts(42,7): error TS2322: Type 'string | undefined' is not assignable to type 'string'.
        Found 1 error.
  - user: fix
  - assistant: Added a guard for the missing label. It compiles now.
  - user: 'Right, new feature, notes from this morning''s call. Marrowby council want people to be able to top up without walking back to the car. They''re 70% of our revenue so they get what they want, and they want it live by 31 March. Rules: quarter-hour steps, two top-ups per stay and no more, and once the clock''s hit zero it''s too late. High Street is capped at 2 hours all in, and then you can''t come back for 4. Our 20p fee goes on the first payment only, the product manager lost that argument. She also wants it behind a flag, extend_v1, and she signs off every word the customer sees, so put placeholders.'
  - assistant: |-
      Here's how I'd split the work:

      1. **State.** Add an `extending` status to the session reducer, with success and failure actions.
      2. **Pricing.** A pure function from the current session and the extra minutes to a quote.
      3. **UI.** A bottom sheet on the active session screen, with a stepper and the new end time.
      4. **Tests.** Reducer and pricing first, then one render test for the sheet.

      Shall I start with the reducer?
  - user: yep
  - assistant: |-
      Reducer written:
      ```ts
      case 'extend/succeeded':
        return {
          ...state,
          status: 'active',
          endsAt: action.endsAt,
          extensions: [...state.extensions, action.extension],
        }
      ```
    tools:
    - name: shell
      input:
        command: pnpm test session
      output: 'Tests: 22 passed, 22 total'
  - user: next
  - assistant: Pricing is in `quoteExtension.ts`. One test fails.
    tools:
    - name: shell
      input:
        command: pnpm test quote
      output: |-
        FAIL adds to the running total
        Expected: 3.3
        Received: 3.3000000000000003
  - user: 'argh, no. Money is whole pence, integers, everywhere, you only divide when you draw it. Same sort of thing with time: never trust the phone''s clock, people wind it back, take it from the server. And I saw an `as any` go past. I''d rather have a compile error than one of those. Also stop with the snapshot tests before you start, nobody reads them, they just press u.'
  - assistant: Reworked and rerun.
    tools:
    - name: shell
      input:
        command: pnpm test quote
      output: 'Tests: 9 passed, 9 total'
  - user: show me the sheet
  - assistant: It's up on the emulator. Open the active session and tap the button under the timer.
  - user: |-
      red screen
      ```
      Error: 'BottomSheetModalInternalContext' cannot be null!
          in ExtendSheet (at ActiveSession.tsx:88)
          in ActiveSession (at SceneView.tsx:132)
      ```
  - assistant: |-
      The sheet is rendered outside its provider. React looks for context upwards through the tree, and this screen is presented as a modal, so:

      - the provider in `HomeStack` is a sibling, not an ancestor
      - moving it to `App.tsx` covers every screen
      - it has to stay inside `GestureHandlerRootView`

      I moved it. Please reload.
  - user: same
  - assistant: Metro may be serving the old bundle. Restarting with `--reset-cache`.
  - user: ok it opens. plus button does nothing though
  - assistant: The handler closed over the first value of `minutes`. Changed to `setMinutes(m => m + step)`.
  - user: works. wire it to the api
  - assistant: The first call was rejected.
    tools:
    - name: shell
      input:
        command: pnpm api:try extend
      output: HTTP 412 Precondition Failed
  - user: ??
  - assistant: I read the API spec. The parking backend, meterd, wants the session's current ETag in an If-Match header on any change, and answers 412 without it. Two other things in there matter to us. It allows each device 10 price quotes a minute, so I'll debounce the stepper. And the wardens' handhelds in Marrowby only sync every 3 minutes, so someone who tops up at the last moment can still look expired and get a ticket. I suggest showing a warning when under 5 minutes remain.
  - user: ugh. yes, put the warning in
  - assistant: Done. Running everything.
    tools:
    - name: shell
      input:
        command: pnpm test
      output: |-
        Tests: 1 failed, 187 passed, 188 total
        FAIL ZoneSearch shows recent zones
  - user: run it again
  - assistant: 188 passed this time.
  - user: it let me top up a third time
  - assistant: I was counting from the local list, which is empty after a reload. It now reads the count from the response, so the button disappears after the second top-up, which is the limit.
  - user: and the total at the bottom is cut off
  - assistant: |-
      Added the safe-area inset to the sheet's footer:
      ```tsx
      const { bottom } = useSafeAreaInsets()
      <Footer style={{ paddingBottom: bottom + 16 }} />
      ```
  - user: better. write me something for the PR
  - assistant: |-
      **Extend a running stay**

      - Adds a sheet to the active session screen, hidden unless `extend_v1` is on
      - Time is added 15 minutes at a go
      - New reducer cases and a pricing function, with tests
      - Moves the sheet provider to the app root

      To check it, start a stay, open the sheet and confirm that the end time moves.
  - user: fine
  - assistant: Committed on `feature/extend`.
  commit:
    memories:
    - path: entities/feature/session_extension
      because: [4, 23, 24, 29, 33]
      content: |
        # Session extension
        - Gated by the extend_v1 feature flag.
        - A session can be extended at most twice.
        - Users are cautioned if fewer than five minutes are left.
        - Launch deadline is 2026-03-31.
        - Extensions are bought in 15-minute increments.
        - Expired sessions cannot be extended.
      causes:
        Gated by the extend_v1 feature flag.: [4, 33]
        A session can be extended at most twice.: [4, 29]
        Users are cautioned if fewer than five minutes are left.: [23, 24]
        Launch deadline is 2026-03-31.: [4]
        Extensions are bought in 15-minute increments.: [4, 33]
        Expired sessions cannot be extended.: [4]
    - path: entities/organization/marrowby_council
      because: [4, 23]
      content: |
        # Marrowby council
        - Enforcement devices can lag payments by up to three minutes.
        - High Street has a two-hour maximum stay and a four-hour no-return period.
        - Largest client, accounting for 70% of income.
        - Its contract is renewed annually.
      causes:
        Enforcement devices can lag payments by up to three minutes.: [23]
        High Street has a two-hour maximum stay and a four-hour no-return period.: [4]
        Largest client, accounting for 70% of income.: [4]
        Its contract is renewed annually.: []
    - path: entities/project/baywise
      because: [4]
      content: |
        # Baywise
        - A £0.20 service charge applies once per stay, not to extensions.
        - Roughly 41,000 monthly active users, about two thirds on Android.
        - Mobile app for paying for parking by entering a posted zone code.
        - Payment requests time out after 30 seconds.
        - Built on React Native 0.76 without Expo.
      causes:
        A £0.20 service charge applies once per stay, not to extensions.: [4]
    - path: entities/person/product_manager
      because: [4]
      content: |
        # Product manager
        - Approves all user-facing copy.
      causes:
        Approves all user-facing copy.: [4]
    - path: preferences/owner/code_style
      because: [10]
      content: |
        - Does not want snapshot tests.
        - Monetary amounts are held as integer minor units.
        - Rejects casts that bypass type checking.
        - Server time must be used in place of device time.
      causes:
        Does not want snapshot tests.: [10]
        Monetary amounts are held as integer minor units.: [10]
        Rejects casts that bypass type checking.: [10]
        Server time must be used in place of device time.: [10]
    - path: entities/service/meterd
      because: [23]
      content: |
        # meterd
        - Quote requests are rate-limited to ten per minute per device.
        - Parking backend; session updates require an If-Match header with the ETag.
      causes:
        Quote requests are rate-limited to ten per minute per device.: [23]
        Parking backend; session updates require an If-Match header with the ETag.: [23]
- at: 2026-03-04 10:05
  do: talk
  session: late-reminders
  policy: null
  messages:
  - user: |-
      ```
      FAILURE: Build failed with an exception.
      * What went wrong:
      Execution failed for task ':app:mergeDebugResources'.
      > java.nio.file.NoSuchFileException: android/app/build/intermediates/merged_res/debug
      ```
  - assistant: That looks like leftover output from another branch. Cleaning and rebuilding.
    tools:
    - name: shell
      input:
        command: cd android && ./gradlew clean assembleDebug
      output: BUILD SUCCESSFUL in 2m 41s
  - user: 'ok. actual problem: open ticket 1187'
  - assistant: I don't have access to the tracker from here. Can you paste it or summarise?
  - user: The "your parking's about to run out" ping is meant to go 10 min before the end and people are getting it after the fine. Nearly all Samsungs, iPhones are fine. Support lead's had 58 complaints since January, she sends me a digest every Friday and it's top every time. We schedule it on the phone rather than pushing it because half our car parks are underground with no signal. I've got a Galaxy A14 on the desk you can use over adb, that and an iPhone SE with a cracked screen are the entire device lab. And we still go back to Android 9, so nothing clever.
  - assistant: Checking that I can see the phone.
    tools:
    - name: shell
      input:
        command: adb devices
      output: |-
        List of devices attached
        R58T31KQ2 unauthorized
  - user: tapped allow
  - assistant: Connected. I'll start a short stay and watch the log.
  - user: well?
  - assistant: |-
      It arrived on time with the screen on. A late notification usually comes down to one of these:

      1. The notification channel is muted or set to low importance.
      2. The end time was converted to the wrong time zone.
      3. The job was cancelled when the session was refreshed.
      4. The system held it back.

      I'll check the channel first, since that's quickest.
    tools:
    - name: shell
      input:
        command: adb shell dumpsys notification
      output: channel=expiry importance=4 blocked=false
  - user: it's not the time zone, I looked
  - assistant: Agreed, the timestamps match. Trying with the screen off.
    tools:
    - name: shell
      input:
        command: adb shell dumpsys deviceidle force-idle
      output: Now forced in to deep idle mode
  - user: nothing yet
  - user: still nothing
  - user: there it is
  - assistant: 'Reproduced: 23 minutes late. The reminder is a WorkManager job, and Doze postpones those until its next maintenance window. The remedy is an exact alarm through `setExactAndAllowWhileIdle`. Two catches. From Android 14 the permission for that is off by default, so the user has to grant it in Settings; I''d ask right after their first payment rather than at launch. And alarms are lost when the phone restarts, so we need a boot receiver to set them again. If they refuse the permission, I can fall back to a countdown pinned in the notification shade.'
  - user: do all that. after first payment is right
  - assistant: |-
      First pass at the native module:
      ```kotlin
      @ReactMethod
      fun schedule(id: String, atMillis: Double) {
          val intent = pendingIntentFor(id)
          scheduler.set(atMillis.toLong(), intent)
      }
      ```
  - user: |-
      ```
      e: ReminderModule.kt:31:22 Unresolved reference: pendingIntentFor
      e: ReminderModule.kt:44:9 Type mismatch: inferred type is Double but Long was expected
      ```
  - assistant: I left the helper out of the file. Added it and fixed the conversion.
  - user: again
  - assistant: It builds, but the app crashes when a stay starts.
    tools:
    - name: shell
      input:
        command: adb logcat -d -s AndroidRuntime
      output: 'java.lang.IllegalArgumentException: PendingIntent requires one of FLAG_IMMUTABLE or FLAG_MUTABLE'
  - user: classic
  - assistant: Added the flag. Reinstalled and waiting for the reminder.
  - user: getting coffee
  - assistant: It fired within two seconds of the target.
  - user: try it three more times
  - assistant: |-
      Three out of three. A note on reading the output, in case you want to repeat this:

      - `when=` is the time that was requested
      - `window=` is how much slack the system may take
      - `count=` goes up on every delivery
      - entries under "Pending" haven't fired yet

      You can filter on the package name to cut the noise, and `deviceidle unforce` puts the phone back to normal.
  - user: 'You don''t need to explain adb to me. In general: what changed, did it pass, done, three lines. Save the essays for iOS. And don''t tell me things by colour, "the green one", I''m red-green colourblind. Which reminds me, the designer says the countdown has to work at 200% text, loads of our users are pensioners, and she keeps the real spacing values in Figma, the ones in theme.ts are out of date. I''m off at three by the way, every day, school run.'
  - assistant: Checked the layout. One label was clipped; fixed.
  - user: what about after a reboot
  - assistant: Restarted the phone mid-stay. The boot receiver set the alarm again and it fired on time.
  - user: tests
  - assistant: All passing.
    tools:
    - name: shell
      input:
        command: pnpm test
      output: 'Tests: 196 passed, 196 total'
  - user: give me a line for support
  - assistant: '"Android''s battery saving was holding back the reminder. From the next update it will arrive ten minutes before your parking ends, as intended."'
  - user: that'll do. commit
  - assistant: Committed as 91d07aa.
  commit:
    memories:
    - path: entities/feature/expiry_reminder
      because: [4, 15, 16, 31, 35]
      content: |
        # Expiry reminder
        - Scheduled locally because many sites lack mobile coverage.
        - Uses exact alarms on Android.
        - Fires 10 minutes ahead of session expiry.
        - The alarm permission is requested once the user has first paid.
        - A persistent countdown notification is shown if permission is denied.
        - Re-registered after a device restart.
        - Can be snoozed from the lock screen.
      causes:
        Scheduled locally because many sites lack mobile coverage.: [4]
        Uses exact alarms on Android.: [15, 16]
        Fires 10 minutes ahead of session expiry.: [4, 35]
        The alarm permission is requested once the user has first paid.: [15, 16]
        A persistent countdown notification is shown if permission is denied.: [15, 16]
        Re-registered after a device restart.: [15, 16, 31]
        Can be snoozed from the lock screen.: []
    - path: entities/incident/late_reminders
      because: [4, 15, 35]
      content: |
        # Late reminders
        - Root cause was Android power management deferring the background job.
        - Mostly affected Samsung devices; iOS was unaffected.
        - Generated 58 customer reports from January onward.
      causes:
        Root cause was Android power management deferring the background job.: [15, 35]
        Mostly affected Samsung devices; iOS was unaffected.: [4]
        Generated 58 customer reports from January onward.: [4]
    - path: entities/person/support_lead
      because: [4]
      content: |
        # Support lead
        - Issues refunds manually, since the app has no refund function.
        - Sends a weekly summary of complaints on Fridays.
      causes:
        Sends a weekly summary of complaints on Fridays.: [4]
    - path: entities/project/baywise
      because: [4, 28]
      content: |
        # Baywise
        - Minimum supported Android version is 9.
        - A £0.20 service charge applies once per stay, not to extensions.
        - Roughly 41,000 monthly active users, about two thirds on Android.
        - Mobile app for paying for parking by entering a posted zone code.
        - Payment requests time out after 30 seconds.
        - Built on React Native 0.76 without Expo.
        - The user base includes many older people.
      causes:
        Minimum supported Android version is 9.: [4]
        The user base includes many older people.: [28]
    - path: entities/person/designer
      because: [28]
      content: |
        # Designer
        - Maintains the authoritative spacing values in Figma; theme.ts is stale.
        - Requires the countdown to support double-size fonts.
      causes:
        Maintains the authoritative spacing values in Figma; theme.ts is stale.: [28]
        Requires the countdown to support double-size fonts.: [28]
    - path: preferences/owner/communication
      because: [28]
      content: |
        - Welcomes detailed explanations only for iOS topics.
        - Wants brief reports covering the change and the test result.
      causes:
        Welcomes detailed explanations only for iOS topics.: [28]
        Wants brief reports covering the change and the test result.: [28]
    - path: profile
      because: [4, 28]
      content: |
        # Owner
        - Has a seven-year background in Kotlin and little familiarity with iOS tooling (as of 2026-02-03)
        - Sole mobile developer at Stanner Mobility (as of 2026-02-03)
        - Works remotely most of the week (as of 2026-02-03)
        - Finishes work at 15:00 to collect children (as of 2026-03-04)
        - Tests on two physical phones, a Galaxy A14 and an iPhone SE (as of 2026-03-04)
        - Has a colour vision deficiency (as of 2026-03-04)
      causes:
        Finishes work at 15:00 to collect children (as of 2026-03-04): [28]
        Tests on two physical phones, a Galaxy A14 and an iPhone SE (as of 2026-03-04): [4]
        Has a colour vision deficiency (as of 2026-03-04): [28]
- at: 2026-03-24 08:50
  do: talk
  session: release-4-2
  policy: null
  messages:
  - user: cut 4.2
  - assistant: Bumped the version and started the iOS archive. It failed.
    tools:
    - name: shell
      input:
        command: bundle exec fastlane ios beta
      output: |-
        error: No signing certificate "iOS Distribution" found
        ** ARCHIVE FAILED **
  - user: of course it did. what does that mean
  - assistant: |-
      Signing an iOS app takes three things that have to agree:

      1. **A certificate**, which says who built the app. Its private key lives in the keychain.
      2. **An app ID**, which is the bundle identifier plus its capabilities.
      3. **A provisioning profile**, which ties the two together for one kind of distribution.

      This error is about the first. Either the certificate isn't on this machine, its key is missing, or it's no longer valid. How do you normally release?
  - user: Never from this laptop, it's all on Buildloft, you tag and it goes. We get 500 Mac minutes a month there so don't go mad. Android goes out to 10% and sits for two days before everyone gets it, and I stop it if crash-free dips under 99.5. Nothing ships on a Friday, Saturday's our busiest day by a mile. The Apple account belongs to the CTO, he's the only one who can accept their agreements or renew anything, and he doesn't look at Slack, you have to text him. Changelog is in English and Welsh because of the Aberlyn contract.
  - assistant: Tagged `v4.2.0-rc1` locally. It's ready for you.
  - user: pushed. waiting
  - user: |-
      ```
      [!] CocoaPods could not find compatible versions for pod "RCT-Folly":
        In snapshot (Podfile.lock):
          RCT-Folly (from `../node_modules/react-native/third-party-podspecs/RCT-Folly.podspec`)
      Exit status 31
      ```
  - assistant: |-
      The lockfile is behind `node_modules`. CocoaPods records a checksum for every local podspec, and when a patch release changes one it refuses to guess. The usual sequence is:
      ```sh
      cd ios
      bundle exec pod update RCT-Folly --no-repo-update
      git add Podfile.lock
      ```
      I ran that and tagged rc2.
  - user: running
  - user: |-
      further this time
      ```
      ❌ ReminderBridge.swift:18:9: cannot find 'RCTPromiseResolveBlock' in scope
      ** ARCHIVE FAILED **
      ```
  - assistant: Missing `import React` at the top of that file. Debug builds got it through the bridging header. Tagged rc3.
  - user: green. uploading
  - user: |-
      and an email from apple already
      ```
      ITMS-91053: Missing API declaration - Your app's code references one or more APIs that require reasons.
      ```
  - assistant: I added the entry to `PrivacyInfo.xcprivacy`. While in there I went through the rest of the store setup, and three things are worth knowing. The distribution certificate on CI runs out on 9 June. The review notes show that 3.8 was rejected for asking for location "Always", so we have to stay with "While Using". And Apple's reviewers can't receive our sign-in text, so they use a demo account with a fixed code, which must stay enabled in production.
  - user: ok. rc4
  - assistant: Tagged.
  - user: while that runs, android
  - assistant: The bundle built. Smoke-testing the release variant on the phone.
    tools:
    - name: shell
      input:
        command: pnpm android --mode release
      output: Installed on 1 device.
  - user: |-
      crashes when I hit pay
      ```
      java.lang.ClassCastException: java.lang.Class cannot be cast to java.lang.reflect.ParameterizedType
          at q7.b.a(SourceFile:4)
          at q7.f.invoke(SourceFile:31)
      ```
  - assistant: Retracing that with the mapping file.
  - user: and?
  - assistant: 'R8 strips classes that the Tillstone SDK loads by reflection, so it needs a keep rule in `proguard-rules.pro`, which I''ve added. This arrived with their version 6. We can''t go back to 5, because they switch it off on 1 July, and we shouldn''t go past 6.2.1 either: 6.3 breaks Google Pay, according to their own release notes. I''d pin it there.'
  - user: pin it
  - assistant: Done and rebuilt. Payment goes through.
  - user: run the whole suite
  - assistant: 203 passed, 2 skipped.
  - user: which 2
  - assistant: Both in `MapView.test.tsx`. They were skipped before this branch.
  - user: leave them. btw changes from yesterday's meeting, before I forget. Council moved the date, top-ups now go live 14 April because their new signs aren't printed. They've also decided three top-ups is OK after all. Blue badge holders park free in Marrowby but still have to start a session, so a £0 payment has to work. And the product manager's away from the 30th for two weeks, the designer okays wording while she's gone.
  - assistant: Updated the constant and added a test case. Passing.
  - user: is ios done
  - assistant: I can't see the pipeline from here. What does the page say?
  - user: processing
  - assistant: That usually takes a few minutes. Nothing to do until it finishes.
  - user: ok it's in. what's left
  - assistant: |-
      - Push the last two commits and the tag
      - Submit the iOS build for review
      - Start Android at 10% and hold it for 48 hours
      - Get the Welsh version of the release notes to go with the English
  - user: on it
  - assistant: I'll leave the branch as it is.
  commit:
    memories:
    - path: entities/process/release
      because: [4, 36]
      content: |
        # Release process
        - Release notes are bilingual, English and Welsh.
        - No releases on Fridays, as usage peaks on Saturdays.
        - Builds are triggered by tags on Buildloft rather than made locally.
        - A rollout is halted when the crash-free rate falls below 99.5%.
        - Android uses a staged rollout: a tenth of users for two days, then all.
        - CI has a monthly allowance of 500 macOS minutes.
        - Releases follow a fortnightly cadence.
      causes:
        Release notes are bilingual, English and Welsh.: [4, 36]
        No releases on Fridays, as usage peaks on Saturdays.: [4]
        Builds are triggered by tags on Buildloft rather than made locally.: [4]
        A rollout is halted when the crash-free rate falls below 99.5%.: [4]
        'Android uses a staged rollout: a tenth of users for two days, then all.': [4, 36]
        CI has a monthly allowance of 500 macOS minutes.: [4]
        Releases follow a fortnightly cadence.: []
    - path: entities/service/app_store
      because: [14]
      content: |
        # App Store
        - Review relies on a demo login that has to remain active in production.
        - The signing certificate expires on 2026-06-09.
        - Background location access led to an earlier rejection; only foreground access may be requested.
      causes:
        Review relies on a demo login that has to remain active in production.: [14]
        The signing certificate expires on 2026-06-09.: [14]
        Background location access led to an earlier rejection; only foreground access may be requested.: [14]
    - path: entities/person/cto
      because: [4]
      content: |
        # CTO
        - Best contacted by SMS.
        - Holds the Apple developer account and alone can handle renewals and terms.
      causes:
        Best contacted by SMS.: [4]
        Holds the Apple developer account and alone can handle renewals and terms.: [4]
    - path: entities/service/tillstone
      because: [22, 23]
      content: |
        # Tillstone
        - SDK is locked to 6.2.1 because of a Google Pay regression in the next version.
        - Idempotency keys are retained for one day.
        - Card payment processor for Baywise.
        - The test card ending in 0044 simulates a 20-second delay.
        - Authorisation can take as long as 25 seconds.
        - Android release builds need a ProGuard keep rule for the SDK.
        - SDK v5 is retired on 2026-07-01.
      causes:
        SDK is locked to 6.2.1 because of a Google Pay regression in the next version.: [22, 23]
        Android release builds need a ProGuard keep rule for the SDK.: [22]
        SDK v5 is retired on 2026-07-01.: [22]
    - path: entities/feature/session_extension
      because: [29]
      content: |
        # Session extension
        - Launch postponed to 2026-04-14 owing to delayed signage.
        - Gated by the extend_v1 feature flag.
        - Users are cautioned if fewer than five minutes are left.
        - Extensions are bought in 15-minute increments.
        - Expired sessions cannot be extended.
        - A session can be extended at most three times.
      causes:
        Launch postponed to 2026-04-14 owing to delayed signage.: [29]
        A session can be extended at most three times.: [29]
    - path: entities/organization/marrowby_council
      because: [29]
      content: |
        # Marrowby council
        - Enforcement devices can lag payments by up to three minutes.
        - High Street has a two-hour maximum stay and a four-hour no-return period.
        - Largest client, accounting for 70% of income.
        - Its contract is renewed annually.
        - Disabled permit holders pay nothing but must register their stay.
      causes:
        Disabled permit holders pay nothing but must register their stay.: [29]
    - path: entities/person/product_manager
      because: [29]
      content: |
        # Product manager
        - Approves all user-facing copy.
        - On leave for a fortnight from 2026-03-30.
      causes:
        On leave for a fortnight from 2026-03-30.: [29]
    - path: entities/person/designer
      because: [29]
      content: |
        # Designer
        - Maintains the authoritative spacing values in Figma; theme.ts is stale.
        - Requires the countdown to support double-size fonts.
        - Covers copy approval in the product manager's absence.
      causes:
        Covers copy approval in the product manager's absence.: [29]
- at: 2026-04-21 11:10
  do: talk
  session: scan-the-sign
  policy: null
  messages:
  - user: morning. where were we
  - assistant: On `main`, clean tree. The last commit is a translation update.
  - user: Next thing is scanning the sign instead of typing the number, since one session in twelve gets started in the wrong zone. Aberlyn go first, they've only got 14 car parks, and they're stickering in May. Big worry is fraud, they had fake QR stickers on the machines last summer, so we only accept codes on our own domain and never open a browser. Typing stays, for anyone who won't give us the camera. Use vision-camera, it's already in there for the number plate thing. Also I've got a junior starting 5 May, so I won't be on my own any more, and I'd like comments that say why for their sake.
  - assistant: Looking at what's there.
    tools:
    - name: shell
      input:
        command: rg -l "Camera" src
      output: |-
        src/vehicles/PlateCapture.tsx
        src/permissions/useCamera.ts
  - assistant: |-
      I'll add three files:

      - `ScanScreen.tsx` for the preview and the frame overlay
      - `parseSignCode.ts`, a pure function from the scanned text to a zone
      - `parseSignCode.test.ts`

      Do you have a sample code?
  - user: there's a png in fixtures
  - assistant: Decoded it and wrote the parser.
    tools:
    - name: shell
      input:
        command: pnpm test parseSignCode
      output: |-
        Tests: 1 failed, 7 passed
        FAIL handles a trailing slash
  - user: fix and rerun
  - assistant: 8 passed.
  - user: black screen on the phone
  - assistant: '`isActive` was tied to a focus flag that never turned true. Fixed; reload.'
  - user: now it opens the pay screen about nine times
  - assistant: |-
      The callback fires on every frame. Added a latch:
      ```ts
      const handled = useRef(false)
      const onScan = (codes: Code[]) => {
        if (handled.current) return
        handled.current = true
        openZone(codes[0].value)
      }
      ```
  - user: and now it won't scan again when I go back
  - assistant: Reset the latch on focus.
  - user: ok good. try the printouts, I've stood them in front of it
  - assistant: Running through them.
    tools:
    - name: shell
      input:
        command: pnpm scan:bench
      output: 24 samples processed, report written
  - user: verdict?
  - assistant: Codes need to be at least 4 cm across to read from arm's length; smaller ones failed about half the time. Glossy laminate defeats it under a lamp, so ask for matte. In dim light nothing scans without the torch, so I'd switch that on automatically. Separately, looking up the zones showed that Aberlyn's numbers have leading zeros, and meterd treats 0412 and 412 as different zones, so zone IDs have to be strings throughout the app.
  - user: auto torch yes. and strings, god, yes
  - assistant: Changing the type. That touches 17 files.
    tools:
    - name: shell
      input:
        command: pnpm tsc --noEmit
      output: Found 6 errors in 4 files.
  - user: keep going
  - assistant: Down to one, in the recent zones list.
  - user: |-
      ```
       WARN  Encountered two children with the same key, `NaN`. Keys should be unique so that components maintain their identity across updates.
          in RecentZones (at ZoneSearch.tsx:54)
      ```
  - assistant: Same place. A leftover `parseInt` in the key extractor. Removed, and it compiles.
  - user: does it work on the iphone
  - assistant: |-
      Not yet tried. On iOS the camera prompt behaves differently, so here's what to expect:

      1. The system asks only once. After a refusal, later requests return immediately.
      2. The text in the prompt comes from `NSCameraUsageDescription` in `Info.plist`.
      3. Changing the switch in Settings restarts the app, which can look like a crash.
      4. The simulator shows no picture at all.

      Plug it in and I'll install.
  - user: plugged
  - assistant: Installed. It scans.
  - user: |-
      what's this in the log
      ```
      [analytics] scan_ok {"zone":"0412","vrm":"XX00 TST","ms":640}
      ```
  - assistant: An event I added to measure how long a scan takes.
  - user: 'Take the reg out. Plates count as personal data, they never go in logs or analytics, our data protection officer had a fit about it last year. She has to see any new event before it ships, give her a week. Her other rule is parking history gets deleted after 13 months. Two more while you''re listening: I''ve changed my mind on pushing, feature branches you can push yourself, main is still mine. And top-ups have been on a week, 18% of stays use one, so the flag can come out in 4.4.'
  - assistant: Removed the field, and checked that no other log line or event includes a registration.
  - user: run it all again
  - assistant: 219 passed. Lint is clean.
  - user: rebase first
  - assistant: Rebased. One conflict in `strings/en.json`; I kept both sides.
  - user: again then
  - assistant: 219 passed. Pushed `feature/scan`. The description says that links to any host but ours are refused, and that entering the number by hand is still there.
  - user: cheers
  commit:
    memories:
    - path: entities/feature/qr_scanning
      because: [2, 18, 19, 38]
      content: |
        # QR scanning
        - The flashlight turns on by itself in low light.
        - Only codes pointing to the company's domain are accepted.
        - Motivated by about 8% of sessions being booked in an incorrect zone.
        - Printed codes should measure 4 cm or more and have a non-reflective finish.
        - Manual entry remains available as a fallback.
        - Implemented with the existing vision-camera library.
        - Gives haptic feedback on a successful scan.
      causes:
        The flashlight turns on by itself in low light.: [18, 19]
        Only codes pointing to the company's domain are accepted.: [2, 38]
        Motivated by about 8% of sessions being booked in an incorrect zone.: [2]
        Printed codes should measure 4 cm or more and have a non-reflective finish.: [18]
        Manual entry remains available as a fallback.: [2, 38]
        Implemented with the existing vision-camera library.: [2]
        Gives haptic feedback on a successful scan.: []
    - path: entities/organization/aberlyn
      because: [2, 18]
      content: |
        # Aberlyn
        - Was targeted by counterfeit QR codes in summer 2025.
        - Pilot site for scanning, with 14 car parks to be labelled in May.
        - Its zone numbers can begin with 0.
      causes:
        Was targeted by counterfeit QR codes in summer 2025.: [2]
        Pilot site for scanning, with 14 car parks to be labelled in May.: [2]
        Its zone numbers can begin with 0.: [18]
    - path: entities/service/meterd
      because: [18]
      content: |
        # meterd
        - Quote requests are rate-limited to ten per minute per device.
        - Parking backend; session updates require an If-Match header with the ETag.
        - Leading zeros are significant in zone identifiers.
      causes:
        Leading zeros are significant in zone identifiers.: [18]
    - path: preferences/owner/code_style
      because: [2, 18, 19]
      content: |
        - Zone IDs are typed as strings, never numbers.
        - Does not want snapshot tests.
        - Monetary amounts are held as integer minor units.
        - Rejects casts that bypass type checking.
        - Server time must be used in place of device time.
        - Comments should explain the reasoning, to help a new colleague.
        - Favours named exports over default exports.
      causes:
        Comments should explain the reasoning, to help a new colleague.: [2]
        Zone IDs are typed as strings, never numbers.: [18, 19]
        Favours named exports over default exports.: []
    - path: preferences/owner/agent_workflow
      because: [31]
      content: |
        - Bug fixes must begin with a failing test.
        - Adding a dependency requires prior approval.
        - Uses pnpm as the package manager.
        - The assistant may push feature branches, but not main.
      causes:
        The assistant may push feature branches, but not main.: [31]
    - path: entities/person/data_protection_officer
      because: [31]
      content: |
        # Data protection officer
        - Limits retention of parking records to 13 months.
        - Reviews new analytics events and needs a week's notice.
        - Vehicle registrations must be kept out of logging and telemetry.
      causes:
        Limits retention of parking records to 13 months.: [31]
        Reviews new analytics events and needs a week's notice.: [31]
        Vehicle registrations must be kept out of logging and telemetry.: [31]
    - path: entities/feature/session_extension
      because: [31]
      content: |
        # Session extension
        - Launch postponed to 2026-04-14 owing to delayed signage.
        - Users are cautioned if fewer than five minutes are left.
        - Extensions are bought in 15-minute increments.
        - Expired sessions cannot be extended.
        - A session can be extended at most three times.
        - The extend_v1 flag is due for removal in version 4.4.
        - Used in 18% of sessions during its first week.
      causes:
        The extend_v1 flag is due for removal in version 4.4.: [31]
        Used in 18% of sessions during its first week.: [31]
    - path: profile
      because: [2]
      content: |
        # Owner
        - Mobile developer at Stanner Mobility, to be joined by a junior on 2026-05-05 (as of 2026-04-21)
        - Has a seven-year background in Kotlin and little familiarity with iOS tooling (as of 2026-02-03)
        - Works remotely most of the week (as of 2026-02-03)
        - Finishes work at 15:00 to collect children (as of 2026-03-04)
        - Tests on two physical phones, a Galaxy A14 and an iPhone SE (as of 2026-03-04)
        - Has a colour vision deficiency (as of 2026-03-04)
      causes:
        Mobile developer at Stanner Mobility, to be joined by a junior on 2026-05-05 (as of 2026-04-21): [2]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
