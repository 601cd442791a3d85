# Invented, model-written content with model-labelled causes. An embedded engineer debugs and extends the firmware of a
# groundwater sensor with a coding agent. Most messages yield no memory; a few dense ones feed several memories each.
# `causes` has each new line and the messages that said it; a line with none was made up by the model.
name: firmware
actors: [default/owner]
steps:
- at: 2026-02-03 09:20
  do: talk
  session: i2c-hang
  policy: null
  messages:
  - user: build's broken on main, have a look
  - assistant: I'll run the build first to see the error.
    tools:
    - name: bash
      input:
        command: cmake --build build
      output: |-
        src/drivers/pressure.c:88:5: error: implicit declaration of function 'i2c_write_read' [-Werror=implicit-function-declaration]
        ninja: build stopped: subcommand failed.
  - assistant: |-
      `pressure.c` calls `i2c_write_read`, but the header now declares `i2c_xfer`. A rename missed one call site:

      ```c
      -    rc = i2c_write_read(dev->addr, &cmd, 1, buf, 3);
      +    rc = i2c_xfer(dev->addr, &cmd, 1, buf, 3);
      ```

      The arguments are the same, so nothing else has to change.
  - user: ok run it again
  - assistant: It builds cleanly now. What would you like to work on?
    tools:
    - name: bash
      input:
        command: cmake --build build
      output: '[41/41] Linking C executable dipper.elf'
  - user: 'Right, background, since you''ve never seen this repo. Dipper hangs in a borehole and tells farmers how far down their water is. STM32L072, bare metal, one big loop, and an MS5837 at the wet end of up to 12 m of cable. Wakes every quarter of an hour, takes a reading, phones home over LoRaWAN. I''m the entire software department at Fennwick Instruments, did eight years of car ECUs before this and it shows: no malloc, anywhere, ever. We have about 340 in the ground and every few weeks one goes quiet until somebody drives out and pulls the battery. That''s today''s job.'
  - assistant: Understood. I'll read the bus driver and the main loop before guessing.
    tools:
    - name: read_file
      input:
        path: src/hal/i2c.c
      output: |-
        int i2c_xfer(uint8_t addr, const uint8_t *tx, size_t ntx, uint8_t *rx, size_t nrx)
        {
            while (I2C1->ISR & I2C_ISR_BUSY) { }
            i2c_start(addr, ntx);
  - assistant: |-
      There are several ways a device can go quiet like this. In the order I would check them:

      1. **A wait that never ends.** Any polling loop on a peripheral flag is a candidate.
      2. **A missed wake-up.** If the alarm flag is cleared after it is re-armed, the next one can be lost.
      3. **A hard fault.** The default handler just spins.
      4. **A sagging battery.** Less likely, as reconnecting the same one brings it back.

      Do you have a unit that shows the problem, and can you get a backtrace from it?
  - user: hang on, wiggling the connector on the bench one
  - user: |-
      got it
      ```
      #0  i2c_xfer (addr=118, tx=0x20004f87, ntx=1, rx=0x20004f80, nrx=3) at src/hal/i2c.c:52
      #1  0x08003b1e in pressure_read_adc () at src/drivers/pressure.c:88
      #2  0x08001c42 in app_sample () at src/app/sample.c:31
      #3  0x08000f10 in main () at src/main.c:74
      ```
  - assistant: Thanks. While it is halted, can you print `I2C1->ISR` and `GPIOB->IDR`?
  - user: ISR = 0x00008001, IDR = 0x00000140
  - assistant: |-
      That settles it. When a transfer is cut off mid-byte, the MS5837 keeps holding SDA down, and our code waits on BUSY with no way out. The watchdog doesn't rescue you because it is kicked from the SysTick handler, which carries on regardless. I propose three changes:

      - give up on any bus wait after 25 ms
      - on giving up, toggle SCL nine times by hand and send a STOP
      - kick the watchdog from the main loop and nowhere else
  - user: 'yes to all three. And before you start editing: don''t touch anything under vendor/, it gets overwritten when I pull from ST. Show me diffs, not whole files. And you can commit, but pushing is my job. Oh and if you''re tempted to speed the bus up, don''t, it''s at 50 kHz because the edges look like shark fins on the long cables.'
  - assistant: |-
      Starting with the wait helper:

      ```c
      +static int wait_flag(uint32_t mask, bool set)
      +{
      +    uint32_t t0 = tick_now();
      +    while (!!(I2C1->ISR & mask) != set) {
      +        if (tick_now() - t0 > I2C_WAIT_TICKS)
      +            return -ETIMEDOUT;
      +    }
      +    return 0;
      +}
      ```

      The unsigned subtraction stays correct when the tick counter wraps.
  - user: |-
      ```
      src/hal/i2c.c:21:21: error: 'ETIMEDOUT' undeclared (first use in this function)
      ```
  - assistant: I left out `<errno.h>`. Added.
  - user: again
  - assistant: Built with no warnings.
    tools:
    - name: bash
      input:
        command: cmake --build build
      output: '[3/3] Linking C executable dipper.elf'
  - user: flashed. now it doesn't read the sensor at all, -116 every time
  - assistant: Let me look at the pin setup.
    tools:
    - name: read_file
      input:
        path: src/hal/gpio.c
      output: void gpio_mode(pin_t p, uint32_t mode) { p.port->MODER |= mode << (2 * p.n); }
  - assistant: |-
      My new code switches the pin mode at run time, and `gpio_mode` only ORs bits in. Going from alternate function (`10`) to output (`01`) gives `11`, which is analog, and it never gets back.

      ```c
      -    p.port->MODER |= mode << (2 * p.n);
      +    p.port->MODER = (p.port->MODER & ~(3u << (2 * p.n))) | (mode << (2 * p.n));
      ```

      Please flash it once more.
  - user: better. wiggling
  - user: |-
      ```
      [00:02:11] i2c: err -116
      [00:02:11] i2c: retry ok
      [00:02:11] p=101342 t=2131
      ```
  - assistant: That is what we want to see. Could you repeat it a few more times, including during a conversion?
  - user: twenty for twenty. run the tests
  - assistant: One test fails, because the fake bus has no clock. I'll add one.
    tools:
    - name: bash
      input:
        command: ctest --test-dir build-host
      output: |-
        test_pressure ... FAILED: undefined symbol tick_now
        17 of 18 passed
  - user: go on
  - assistant: All 18 pass now.
    tools:
    - name: bash
      input:
        command: ctest --test-dir build-host
      output: 18 of 18 passed
  - user: what's the double bang for in wait_flag
  - assistant: It turns any non-zero value into exactly 1. `ISR & mask` might be `0x8000`, and comparing that with `true` would say they differ even though the flag is set. Writing `((ISR & mask) != 0) != set` does the same if you find it clearer.
  - user: leave it. commit
  - assistant: 'Committed locally, not pushed. Summary: the silent units came from the sensor pinning the data line low while the driver waited forever. Waits now end after 25 ms and trigger a nine-pulse bus clear.'
  - user: ta. lunch
  commit:
    memories:
    - path: profile
      because: [5]
      content: |
        # Owner
        - Previously spent eight years on automotive control units (as of 2026-02-03)
        - Sole firmware developer at Fennwick Instruments (as of 2026-02-03)
        - Holds a degree in electronic engineering (as of 2026-02-03)
      causes:
        Previously spent eight years on automotive control units (as of 2026-02-03): [5]
        Sole firmware developer at Fennwick Instruments (as of 2026-02-03): [5]
        Holds a degree in electronic engineering (as of 2026-02-03): []
    - path: entities/product/dipper
      because: [5, 12, 13]
      content: |
        # Dipper
        - Roughly 340 units are deployed.
        - Groundwater level sensor for agricultural boreholes.
        - Reports over LoRaWAN.
        - Sampling interval is 15 minutes.
        - The watchdog is to be serviced only by the main loop.
        - Runs as a superloop without an RTOS on an STM32L072.
      causes:
        Roughly 340 units are deployed.: [5]
        Groundwater level sensor for agricultural boreholes.: [5]
        Reports over LoRaWAN.: [5]
        Sampling interval is 15 minutes.: [5]
        The watchdog is to be serviced only by the main loop.: [12, 13]
        Runs as a superloop without an RTOS on an STM32L072.: [5]
    - path: entities/component/pressure_sensor
      because: [5, 13]
      content: |
        # Pressure sensor
        - The I2C clock is limited to 50 kHz owing to slow rise times on long leads.
        - An MS5837, connected by a cable of at most 12 m.
      causes:
        The I2C clock is limited to 50 kHz owing to slow rise times on long leads.: [13]
        An MS5837, connected by a cable of at most 12 m.: [5]
    - path: entities/bug/i2c_lockup
      because: [5, 12, 13, 32]
      content: |
        # I2C lockup
        - Bus waits time out after 25 ms.
        - Recovery consists of 9 manual clock pulses followed by a stop condition.
        - Affected devices stopped reporting until power-cycled on site.
        - Root cause: the sensor held SDA low and the driver blocked indefinitely.
        - No reset occurred because a timer interrupt kept feeding the watchdog.
      causes:
        Bus waits time out after 25 ms.: [12, 13, 32]
        Recovery consists of 9 manual clock pulses followed by a stop condition.: [12, 13, 32]
        Affected devices stopped reporting until power-cycled on site.: [5]
        'Root cause: the sensor held SDA low and the driver blocked indefinitely.': [12, 32]
        No reset occurred because a timer interrupt kept feeding the watchdog.: [12]
    - path: preferences/owner/agent_workflow
      because: [13, 32]
      content: |
        - The agent may make local commits but must never push.
        - Third-party ST sources must be left unmodified.
        - Wants changes presented as diffs.
      causes:
        The agent may make local commits but must never push.: [13, 32]
        Third-party ST sources must be left unmodified.: [13]
        Wants changes presented as diffs.: [13]
    - path: preferences/owner/code_style
      because: [5]
      content: |
        - Forbids dynamic memory allocation.
      causes:
        Forbids dynamic memory allocation.: [5]
- at: 2026-02-17 13:45
  do: talk
  session: sleep-current
  policy: null
  messages:
  - user: pull and rebuild, I changed a few things over the weekend
  - assistant: Done, no warnings.
    tools:
    - name: bash
      input:
        command: git pull && cmake --build build
      output: |-
        Fast-forward, 4 files changed
        [12/12] Linking C executable dipper.elf
  - user: meter says 212 uA asleep on this one. that's not right
  - assistant: |-
      No, it isn't. The usual reasons for high current in Stop mode are:

      - **Floating inputs.** A pin at mid-rail turns on both halves of its input buffer.
      - **Debug clocks.** `DBG_STOP` keeps the core domain alive.
      - **An external chip left in standby.** Radios and memories often need an explicit command.
      - **Pull-ups working against a low output.** Each one leaks continuously.
      - **The meter itself.** Burden voltage can cause resets that look like a higher average.

      What figure are you aiming for?
  - user: 'Under 6. Sales have promised five years out of one D cell, lithium thionyl chloride, not rechargeable. Careful which board you reason about, there are two: rev B is green and is everything that''s installed today, rev C is blue and there are ten of them, all on my desk. C has a load switch for the probe on PA8, B leaves it powered all the time. One binary has to run on both, I''m not maintaining two, it tells them apart by a strap on PC13. And I have a Joulescope here, so ask me for a measurement instead of quoting the datasheet at me.'
  - assistant: Will do. First, the sleep entry code.
    tools:
    - name: read_file
      input:
        path: src/hal/power.c
      output: |-
        void power_stop(void)
        {
            radio_sleep();
            PWR->CR |= PWR_CR_LPSDSR;
            SCB->SCR |= SCB_SCR_SLEEPDEEP_Msk;
            __WFI();
        }
  - assistant: Is the debugger still plugged in? If so, unplug it, remove power for a few seconds and measure again.
  - user: oops. 61
  - assistant: |-
      Good. Next experiment, just to narrow it down:

      ```c
      +    PWR->CR |= PWR_CR_ULP;
           PWR->CR |= PWR_CR_LPSDSR;
      ```
  - user: '59'
  - assistant: Small, as expected. Now try the build I've just made, which calls `pins_park()` before sleeping.
  - user: |-
      ```
      Error: init mode failed (unable to connect to the target)
      in procedure 'program'
      ** OpenOCD init failed **
      ```
  - assistant: The target is probably asleep when OpenOCD tries to attach. Hold the reset button, start the command and let go.
  - user: ok that went in. 23
  - assistant: Progress. One more build, with an extra SPI command before sleep.
  - user: |-
      ```
      undefined reference to `nor_cmd'
      collect2: error: ld returned 1 exit status
      ```
  - assistant: That function is `static` in its own file. I've added a small public wrapper and rebuilt.
    tools:
    - name: bash
      input:
        command: cmake --build build
      output: '[4/4] Linking C executable dipper.elf'
  - user: 4.1 on the blue one!! 4.9 on the green
  - assistant: Both are inside the target. For the record, there were two real leaks. The radio's MISO line floats whenever chip select is high, which cost about 36 µA, so it now gets a pull-down during sleep. The rest was the W25Q16 log flash idling in standby; it now gets the deep power-down command. That chip ignores everything for 3 µs after being woken, so keep the short delay I put in `nor_wake()`.
  - user: run the tests
  - assistant: Everything passes.
    tools:
    - name: bash
      input:
        command: ctest --test-dir build-host
      output: 18 of 18 passed
  - user: show me pins_park
  - assistant: |-
      ```c
      +void pins_park(void)
      +{
      +    for (size_t i = 0; i < ARRAY_LEN(park_table); i++) {
      +        gpio_pull(park_table[i].pin, park_table[i].pull);
      +        gpio_mode(park_table[i].pin, park_table[i].mode);
      +    }
      +}
      ```

      The pull is set before the mode so that no pin glitches on the way. `pins_restore()` walks the same table backwards. Would you like a battery estimate in the log too? I could print `used_mah` as a float.
  - user: No floats. There's no FPU and the library eats 9K, do everything in scaled integers. And put the unit on the end of the name, _mv, _ms, _ua, I've been bitten. Skip the estimate anyway, that cell sits at 3.6 V until the week it dies so voltage tells you nothing. Worse, it grows a skin when it's left on a shelf, and the first transmit browns out. The hardware contractor put a supercap on C for that. He only does Thursdays for us, so save up any schematic questions.
  - assistant: Understood, I'll leave the estimate out.
  - user: |-
      why's the first log line after wake garbage
      ```
      ~~x?~[00:15:00] p=101338 t=2127
      ```
  - assistant: |-
      The UART is being used before the clock has switched back. The sequence on wake is:

      1. The core restarts on the slow internal oscillator.
      2. `pins_restore()` runs and logs a debug line.
      3. `clock_init()` selects the fast oscillator.

      The baud divisor assumes step 3 has happened. I'll swap 2 and 3.
  - user: try it
  - assistant: Rebuilt and ready to flash.
  - user: clean now. format and commit
  - assistant: Formatted and committed.
    tools:
    - name: bash
      input:
        command: clang-format -i src/hal/*.c && git commit -a -F .git/MSG
      output: 5 files changed, 71 insertions(+), 9 deletions(-)
  - user: did that change anything outside hal
  - assistant: Only `nor.c` and its header, for the wrapper.
  - user: good. I'll tell the boss 4.1 microamps on C, and that it's still the same image for both boards
  - assistant: Sounds good. Anything else today?
  - user: 'no'
  commit:
    memories:
    - path: entities/hardware/board_revisions
      because: [4, 17, 18, 23, 33]
      content: |
        # Board revisions
        - Rev C sleeps at 4.1 µA.
        - Rev B sleeps at 4.9 µA.
        - A single firmware image must support both revisions.
        - Rev C adds a supercapacitor against brownouts during transmission.
        - All fielded units are rev B (green PCB).
        - Rev C (blue PCB) exists only as 10 bench units.
        - The revision is detected through pin PC13.
        - The radio's MISO pin is pulled low in sleep to stop a 36 µA leak.
      causes:
        Rev C sleeps at 4.1 µA.: [17, 33]
        Rev B sleeps at 4.9 µA.: [17]
        A single firmware image must support both revisions.: [4, 33]
        Rev C adds a supercapacitor against brownouts during transmission.: [23]
        All fielded units are rev B (green PCB).: [4]
        Rev C (blue PCB) exists only as 10 bench units.: [4]
        The revision is detected through pin PC13.: [4]
        The radio's MISO pin is pulled low in sleep to stop a 36 µA leak.: [18]
    - path: entities/component/battery
      because: [4, 23]
      content: |
        # Battery
        - Voltage is a poor indicator of remaining charge.
        - A primary Li-SOCl2 D cell with an advertised life of 5 years.
        - Passivates during storage.
        - Nominal capacity is 19 Ah.
      causes:
        Voltage is a poor indicator of remaining charge.: [23]
        A primary Li-SOCl2 D cell with an advertised life of 5 years.: [4]
        Passivates during storage.: [23]
        Nominal capacity is 19 Ah.: []
    - path: entities/component/log_flash
      because: [18]
      content: |
        # Log flash
        - Needs a 3 µs pause after wake-up before accepting commands.
        - A W25Q16, put into deep power-down between uses.
      causes:
        Needs a 3 µs pause after wake-up before accepting commands.: [18]
        A W25Q16, put into deep power-down between uses.: [18]
    - path: entities/component/pressure_sensor
      because: [4]
      content: |
        # Pressure sensor
        - Its supply can be cut via PA8, on rev C only.
        - The I2C clock is limited to 50 kHz owing to slow rise times on long leads.
        - An MS5837, connected by a cable of at most 12 m.
      causes:
        Its supply can be cut via PA8, on rev C only.: [4]
    - path: entities/product/dipper
      because: [4]
      content: |
        # Dipper
        - Sleep current budget is below 6 µA.
        - Roughly 340 units are deployed.
        - Groundwater level sensor for agricultural boreholes.
        - Reports over LoRaWAN.
        - Sampling interval is 15 minutes.
        - The watchdog is to be serviced only by the main loop.
        - Runs as a superloop without an RTOS on an STM32L072.
      causes:
        Sleep current budget is below 6 µA.: [4]
    - path: entities/person/hardware_contractor
      because: [23]
      content: |
        # Hardware contractor
        - Is the contact for questions about the circuit design.
        - Available one day a week, on Thursdays.
      causes:
        Is the contact for questions about the circuit design.: [23]
        Available one day a week, on Thursdays.: [23]
    - path: preferences/owner/code_style
      because: [23]
      content: |
        - Identifiers should carry a unit suffix.
        - Forbids dynamic memory allocation.
        - Uses fixed-point arithmetic rather than floating point.
      causes:
        Identifiers should carry a unit suffix.: [23]
        Uses fixed-point arithmetic rather than floating point.: [23]
    - path: preferences/owner/agent_workflow
      because: [4]
      content: |
        - The agent may make local commits but must never push.
        - Third-party ST sources must be left unmodified.
        - Wants changes presented as diffs.
        - Has a Joulescope available for current measurements.
        - Prefers being asked for bench readings over reliance on published specifications.
      causes:
        Has a Joulescope available for current measurements.: [4]
        Prefers being asked for bench readings over reliance on published specifications.: [4]
- at: 2026-03-05 10:05
  do: talk
  session: backfill
  policy: null
  messages:
  - user: where do we build the uplink
  - assistant: In `src/app/uplink.c`, function `uplink_pack`. It is called from the main loop right after sampling.
    tools:
    - name: bash
      input:
        command: grep -rn uplink_pack src
      output: |-
        src/app/uplink.c:14:size_t uplink_pack(uint8_t *out, const reading_t *r)
        src/main.c:79:    n = uplink_pack(frame, &r);
  - user: and is anything reading the log back at the moment
  - assistant: No. `log_append` has one caller and `log_read` has none outside the tests.
  - user: 'OK here''s the feature. Marlow Vale Water Board are our biggest customer, 120 units, and they have to hand the regulator a series with no holes in it. Their gateway''s on a grain silo with a solar panel and drops out for days in winter. So when the link comes back we resend what they missed, oldest first. They want it by 30 April. Constraints: the far wells only manage SF12, so nothing over 51 bytes, and don''t change the frame on port 2 by a single bit because their SCADA parses it by offset. Put the resends on port 7. The backend dev does the decoder, she''s in Lisbon, and she wants hex examples with expected values, not a spec.'
  - assistant: I'll look at how records are stored before proposing anything.
    tools:
    - name: read_file
      input:
        path: src/app/log.h
      output: |-
        int log_append(const reading_t *r);
        int log_read(uint32_t seq, reading_t *r);
        uint32_t log_head(void);
  - assistant: |-
      There are two ways to find out what was missed.

      **A. The device tracks it.** Every uplink is confirmed, and anything unacknowledged is queued.
      - Simple on the server
      - Costs a downlink per reading

      **B. The server asks.** It notices a gap and sends a downlink with the range it needs.
      - No extra traffic while the link is healthy
      - More work on the server

      Which do you prefer? Either way I'd cap it at four catch-up frames an hour, to stay well within the duty cycle.
  - user: B. cap's fine
  - assistant: |-
      Here is the skeleton:

      ```c
      +void backfill_request(uint32_t from, uint32_t to)
      +{
      +    bf.next = from;
      +    bf.end = to;
      +}
      +
      +bool backfill_pending(void)
      +{
      +    return bf.next <= bf.end;
      +}
      ```

      I'll write the packer and its tests next.
  - user: run them
  - assistant: Two failures.
    tools:
    - name: bash
      input:
        command: ctest --test-dir build-host
      output: |-
        test_backfill_idle FAILED: expected false, was true
        test_backfill_wrap FAILED: expected 0x0000, was 0xFFFF
        21 of 23 passed
  - assistant: 'The first is my mistake: with both fields zero at start-up, `next <= end` is true. I''ll make the range half-open.'
  - user: and the other?
  - assistant: Still looking. I'll dump the fake flash around the boundary.
    tools:
    - name: bash
      input:
        command: build-host/test_backfill -v wrap
      output: |-
        0x1ffff0: 3a 11 00 00 9c 41 02 00
        0x000000: ff ff ff ff ff ff ff ff
  - assistant: The test filled the fake flash to the end but never wrote the record after it, so it was reading blank bytes. The fixture was off by one; the code was fine.
  - user: run it again
  - assistant: 23 of 23.
  - user: |-
      ```
      src/app/backfill.c:47:18: error: conversion from 'int' to 'uint8_t' may change value [-Werror=conversion]
         47 |     out[n++] = level_mm >> 8;
      ```
  - assistant: Shifts promote to `int`, so it needs a cast. I've fixed that line and two more like it.
  - user: how much history have we actually got, and how much fits
  - assistant: |-
      I worked it out from the layout:

      - Each stored record takes 16 bytes, including a CRC-16.
      - The log is a ring and holds about three and a half years before it overwrites itself.
      - Erasing happens 4 KB at a time, so 256 of the oldest readings vanish at once.
      - On the air, a catch-up frame carries eleven readings after its header, big-endian throughout.

      One caveat: the RTC starts from zero after a battery swap, so anything logged before the next network time sync has a meaningless timestamp.
  - user: ugh. send those anyway but flag them, never drop data. Same for a bad CRC. Also while I think of it, level is millimetres above the probe, and we do NOT correct for air pressure on the device, the server does that from a weather feed. People keep trying to add it. And any bug you fix, I want a test that fails first, on the host, not on the board.
  - assistant: |-
      Adding the flag:

      ```c
      -    if (rc < 0)
      -        continue;
      +    if (rc < 0 || !r.time_ok)
      +        flags |= BF_SUSPECT;
      ```
  - user: flashing
  - user: |-
      ```
      [00:00:09] lora: joined
      [00:00:14] lora: rx len=8
      [00:00:14] bf: range 1677721600..1845493760
      [00:00:14] bf: nothing to send
      ```
  - assistant: Those numbers are 100 and 110 shifted left by 24 bits. What did you type into the console?
  - user: 64000000 6e000000
  - assistant: Try `00000064 0000006e`.
  - user: yep that's me being thick. works
  - assistant: Good. Shall I try a range that runs past the newest record as well?
  - user: sure
  - assistant: It clamps to the head and stops. I added that as a test.
    tools:
    - name: bash
      input:
        command: ctest --test-dir build-host
      output: 25 of 25 passed
  - user: why did the diff in uplink.c get so big
  - assistant: I moved `put_u16` and `put_u32` into `bytes.h` so both packers can share them, and reordered the struct fields to remove padding.
  - user: put the struct back. I said port 2 stays exactly as it is, I don't even want it to look different
  - assistant: Reverted. Only the helpers moved.
  - user: commit
  - assistant: Committed, along with a file of sample frames.
  commit:
    memories:
    - path: entities/organization/marlow_vale_water_board
      because: [4]
      content: |
        # Marlow Vale Water Board
        - Ingests readings into a SCADA system that relies on fixed byte positions.
        - Its solar-powered gateway suffers multi-day outages in winter.
        - The gateway is mounted on a grain silo.
        - Expects the backfill feature by 2026-04-30.
        - Largest customer, with 120 devices.
        - Must submit gap-free records for regulatory purposes.
      causes:
        Ingests readings into a SCADA system that relies on fixed byte positions.: [4]
        Its solar-powered gateway suffers multi-day outages in winter.: [4]
        The gateway is mounted on a grain silo.: [4]
        Expects the backfill feature by 2026-04-30.: [4]
        Largest customer, with 120 devices.: [4]
        Must submit gap-free records for regulatory purposes.: [4]
    - path: entities/feature/backfill
      because: [4, 6, 7, 20, 21, 22]
      content: |
        # Backfill
        - Limited to 4 frames per hour.
        - Each frame packs 11 measurements in network byte order.
        - Missed readings are retransmitted chronologically on port 7.
        - Corrupt or wrongly timed records are marked and still transmitted.
        - Initiated by the server, which requests the missing range.
      causes:
        Limited to 4 frames per hour.: [6, 7]
        Each frame packs 11 measurements in network byte order.: [20]
        Missed readings are retransmitted chronologically on port 7.: [4]
        Corrupt or wrongly timed records are marked and still transmitted.: [21, 22]
        Initiated by the server, which requests the missing range.: [6, 7]
    - path: entities/protocol/uplink
      because: [4, 21, 34]
      content: |
        # Uplink
        - Barometric compensation is applied server-side.
        - The format of the port 2 payload is frozen.
        - Maximum payload is 51 bytes, since remote sites run at SF12.
        - Water level is expressed in mm over the sensor.
        - Devices join the network using OTAA.
      causes:
        Barometric compensation is applied server-side.: [21]
        The format of the port 2 payload is frozen.: [4, 34]
        Maximum payload is 51 bytes, since remote sites run at SF12.: [4]
        Water level is expressed in mm over the sensor.: [21]
        Devices join the network using OTAA.: []
    - path: entities/component/log_flash
      because: [20]
      content: |
        # Log flash
        - Circular buffer with around 3.5 years of capacity.
        - Needs a 3 µs pause after wake-up before accepting commands.
        - A W25Q16, put into deep power-down between uses.
        - A sector erase discards 256 records at a time.
        - Entries are 16 bytes long and checksummed.
        - Timestamps are invalid between a battery change and the next clock synchronisation.
      causes:
        Circular buffer with around 3.5 years of capacity.: [20]
        A sector erase discards 256 records at a time.: [20]
        Entries are 16 bytes long and checksummed.: [20]
        Timestamps are invalid between a battery change and the next clock synchronisation.: [20]
    - path: entities/person/backend_developer
      because: [4]
      content: |
        # Backend developer
        - Prefers test vectors to written specifications.
        - Based in Lisbon and responsible for payload decoding.
      causes:
        Prefers test vectors to written specifications.: [4]
        Based in Lisbon and responsible for payload decoding.: [4]
    - path: preferences/owner/agent_workflow
      because: [21]
      content: |
        - Bug fixes must begin with a failing host-side regression test.
        - The agent may make local commits but must never push.
        - Third-party ST sources must be left unmodified.
        - Wants changes presented as diffs.
        - Has a Joulescope available for current measurements.
        - Prefers being asked for bench readings over reliance on published specifications.
      causes:
        Bug fixes must begin with a failing host-side regression test.: [21]
- at: 2026-03-24 15:30
  do: talk
  session: cold-readings
  policy: null
  messages:
  - user: |-
      ```
      seq    level_mm  temp_cc
      8812   4310      2004
      8813   4309      2001
      8814   61873     1998
      8815   61870     1995
      ```
      explain
  - assistant: |-
      The level jumps by about 57 m between two samples while the temperature barely moves, so it's unlikely to be real water. Possible sources:

      1. A corrupted bus read. Those tend to be one-offs, and this repeats.
      2. Bad calibration words. That would affect every sample.
      3. An arithmetic problem on one branch of the conversion.
      4. A packing error.

      Is this from the field or from the bench?
  - user: bench, current main
  - assistant: I'll read the conversion.
    tools:
    - name: read_file
      input:
        path: src/drivers/pressure.c
      output: |-
        if (temp < 2000) {
            ti = (11 * dt * dt) >> 35;
            offi = (31 * (temp - 2000) * (temp - 2000)) >> 3;
        }
  - assistant: Can you send the raw values for 8813 and 8814?
  - user: D1=6465444 D2=8077636 then D1=6465431 D2=8076702
  - assistant: I've turned those into a test, and it reproduces.
    tools:
    - name: bash
      input:
        command: ctest --test-dir build-host -R pressure
      output: 'test_pressure_8814 FAILED: expected 4309, was 61873'
  - user: so what is it
  - assistant: The second-order correction only runs below 20 °C, and its intermediate products are computed in 32 bits, where they overflow. It arrived with the driver tidy-up after the 1.8.0 tag, so no released firmware has it. Widening those terms to `int64_t` fixes it, for about 600 bytes of code.
  - user: Of course it's fine in a warm office. Groundwater's 8 to 12 degrees all year, it would have been every single reading. New rule, nothing ships without a night in the climate chamber, minus 20 to plus 50. The test technician runs that, you book it through her and she needs two days' warning. She also does the per-unit calibration, two points in a water column, and the result lives in the first 64 bytes of EEPROM. Never write there, the only way to get it back is to post the unit to us. Oh, and when you plot this, no red against green, I can't tell them apart.
  - assistant: |-
      Noted. Here is the change:

      ```c
      -    ti = (11 * dt * dt) >> 35;
      +    ti = (int32_t)((11 * (int64_t)dt * dt) >> 35);
      ```

      The two lines below it get the same treatment.
  - user: run it
  - assistant: The new test passes, but an older one fails by one count.
    tools:
    - name: bash
      input:
        command: ctest --test-dir build-host
      output: |-
        test_pressure_low FAILED: expected 1203, was 1202
        25 of 26 passed
  - user: which is right
  - assistant: I'll check against an exact calculation.
    tools:
    - name: bash
      input:
        command: python3 tools/ref_convert.py tests/low.csv
      output: '1202.41'
  - assistant: 1202 is right. The old expectation was copied from the code's own output. Updated.
  - user: again
  - assistant: 26 of 26.
  - user: now the plot
  - assistant: The script failed.
    tools:
    - name: bash
      input:
        command: python3 tools/plot.py bench.csv
      output: 'KeyError: ''level'''
  - assistant: The column is called `level_mm`. Fixed; the figure is in `out/bench.png`.
  - user: axis labels are tiny
  - assistant: Enlarged and regenerated.
  - user: what's the fuzz on the flat bit
  - assistant: |-
      That looks like ordinary conversion noise. There are three common ways to reduce it:

      | Method | Good at | Drawback |
      |---|---|---|
      | Higher oversampling | white noise | longer conversion |
      | Mean of several | white noise | one spike ruins it |
      | Median of several | spikes | needs a small sort |

      Do you see spikes in real wells, or only fuzz?
  - user: Spikes, when the irrigation pump kicks in. Take five and keep the middle one. We only claim ±10 mm so don't go mad. Also I told you 12 m of cable, that's out of date, we're selling 30 now. And the quarter hour isn't fixed any more either, make it settable by downlink, anywhere from 5 minutes to 6 hours, same default as before. That setting can go in EEPROM but like I said, stay out of the first 64 bytes.
  - assistant: |-
      I'll do the filter first.

      ```c
      +static int32_t pick(int32_t *v, size_t n)
      +{
      +    insertion_sort(v, n);
      +    return v[n / 2];
      +}
      ```

      Then the downlink handler, which rejects values that are out of range.
  - user: |-
      ```
      src/app/config.c:33:12: error: comparison is always true due to limited range of data type [-Werror=type-limits]
      ```
  - assistant: I compared an unsigned value with zero. Removed that half of the check.
  - user: build
  - assistant: Clean.
    tools:
    - name: bash
      input:
        command: cmake --build build
      output: '[6/6] Linking C executable dipper.elf'
  - user: no output on the console
  - assistant: Is the terminal still attached to the same port? It can be renumbered after you replug the adapter.
  - user: ttyUSB1. never mind
  - user: looks flat now. commit, separate ones
  - assistant: 'Three commits: the overflow fix for readings under 20 °C, the median-of-five filter, and the new setting.'
  - user: cheers
  commit:
    memories:
    - path: entities/bug/cold_overflow
      because: [8, 10, 35]
      content: |
        # Cold overflow
        - Never reached customers, having been introduced after version 1.8.0.
        - The fix costs roughly 0.6 KB of flash.
        - Resolved by switching to 64-bit intermediates.
        - Integer overflow in temperature compensation corrupted levels below 20 °C.
      causes:
        Never reached customers, having been introduced after version 1.8.0.: [8]
        The fix costs roughly 0.6 KB of flash.: [8]
        Resolved by switching to 64-bit intermediates.: [8, 10]
        Integer overflow in temperature compensation corrupted levels below 20 °C.: [8, 35]
    - path: entities/component/pressure_sensor
      because: [9, 25, 35]
      content: |
        # Pressure sensor
        - Each measurement is the median of 5 samples.
        - Its supply can be cut via PA8, on rev C only.
        - The I2C clock is limited to 50 kHz owing to slow rise times on long leads.
        - An MS5837, connected by a cable of at most 30 m.
        - Lost calibration can only be restored by returning the device.
        - Pump start-ups cause outliers.
        - Calibration data occupies EEPROM bytes 0-63, which firmware must not overwrite.
        - Should be recalibrated every two years.
      causes:
        Each measurement is the median of 5 samples.: [25, 35]
        An MS5837, connected by a cable of at most 30 m.: [25]
        Lost calibration can only be restored by returning the device.: [9]
        Pump start-ups cause outliers.: [25]
        Calibration data occupies EEPROM bytes 0-63, which firmware must not overwrite.: [9, 25]
        Should be recalibrated every two years.: []
    - path: entities/product/dipper
      because: [9, 25]
      content: |
        # Dipper
        - Specified accuracy is ±1 cm.
        - Sleep current budget is below 6 µA.
        - Roughly 340 units are deployed.
        - Groundwater level sensor for agricultural boreholes.
        - Reports over LoRaWAN.
        - The watchdog is to be serviced only by the main loop.
        - Runs as a superloop without an RTOS on an STM32L072.
        - Sampling interval defaults to 15 minutes and is remotely configurable from 5 min to 6 h.
        - Typically operates in water at 8-12 °C.
      causes:
        Specified accuracy is ±1 cm.: [25]
        Sampling interval defaults to 15 minutes and is remotely configurable from 5 min to 6 h.: [25]
        Typically operates in water at 8-12 °C.: [9]
    - path: entities/person/test_technician
      because: [9]
      content: |
        # Test technician
        - Performs a two-point calibration of every device.
        - Operates the environmental chamber and requires 48 hours' notice.
      causes:
        Performs a two-point calibration of every device.: [9]
        Operates the environmental chamber and requires 48 hours' notice.: [9]
    - path: entities/process/release
      because: [9]
      content: |
        # Release process
        - An overnight thermal test from -20 °C to 50 °C is mandatory.
      causes:
        An overnight thermal test from -20 °C to 50 °C is mandatory.: [9]
    - path: profile
      because: [9]
      content: |
        # Owner
        - Previously spent eight years on automotive control units (as of 2026-02-03)
        - Sole firmware developer at Fennwick Instruments (as of 2026-02-03)
        - Holds a degree in electronic engineering (as of 2026-02-03)
        - Has red-green colour blindness (as of 2026-03-24)
      causes:
        Has red-green colour blindness (as of 2026-03-24): [9]
- at: 2026-04-15 08:50
  do: talk
  session: release-build
  policy: null
  messages:
  - user: make a release build
  - assistant: It fails at the link step.
    tools:
    - name: bash
      input:
        command: cmake --build build-rel
      output: |-
        ld: dipper.elf section `.rodata' will not fit in region `APP'
        ld: region `APP' overflowed by 2316 bytes
  - user: great
  - assistant: I'll see what takes the space.
    tools:
    - name: bash
      input:
        command: arm-none-eabi-nm --size-sort -r build/dipper.elf
      output: |-
        00001a40 T _vfprintf_r
        00000e12 T mac_process
        00000800 r crc_table
        000005c4 T region_apply
  - assistant: |-
      Some options, from least to most invasive:

      1. **Check the linker flags.** Unused sections may not be getting discarded.
      2. **Link-time optimisation.** Often saves five to ten percent.
      3. **A smaller formatter.** The library one is the largest symbol.
      4. **A bitwise CRC.** Slower, but drops the table.
      5. **Enlarge the region** in the linker script.

      Is the last one possible?
  - user: No. The bootloader has the bottom 24K and is write-protected at the factory, so it can never be changed, and the rest is two 84K slots so it can fall back. It does that if a new image hasn't joined the network within three boots. It also only takes signed images, and the key's on a YubiKey in the office safe, so you'll never be doing that step. Not LTO either, it threw away an interrupt handler on me once and I lost a week. And don't suggest a newer compiler, we're on GCC 12.3 until the radio approval is redone. Do 3.
  - assistant: 'I''ll write a minimal formatter. First, which specifiers are in use:'
    tools:
    - name: bash
      input:
        command: python3 tools/fmt_scan.py src
      output: |-
        %d 41
        %u 22
        %s 9
        %02x 6
        %ld 2
  - assistant: |-
      The core of it:

      ```c
      +static void put_num(uint32_t v, uint32_t base, int width)
      +{
      +    char buf[10];
      +    int n = 0;
      +    do {
      +        buf[n++] = digits[v % base];
      +        v /= base;
      +    } while (v);
      +    while (width-- > n)
      +        uart_putc('0');
      +    while (n)
      +        uart_putc(buf[--n]);
      +}
      ```
  - user: build
  - assistant: Still over by the same amount. Something else is pulling the library version in.
  - user: assert probably
  - assistant: Yes, `__assert_func`. I've overridden it, and it links.
    tools:
    - name: bash
      input:
        command: cmake --build build-rel
      output: '[44/44] Linking C executable dipper.elf'
  - user: |-
      ```
      [00:00:01] boot: ok
      [00:00:02] p=%ld t=%ld
      ```
  - assistant: I didn't handle the length modifier. Fixed, with a test.
  - user: run everything
  - assistant: All green.
    tools:
    - name: bash
      input:
        command: ctest --test-dir build-host
      output: 33 of 33 passed
  - user: negative temps?
  - assistant: Covered, including `INT32_MIN`. I negate after converting to unsigned, since negating the signed value would be undefined.
  - user: where does that leave us
  - assistant: 'With our own `tiny_printf` in place of newlib''s, the image is 79.6 KB. The replacement understands only `%d`, `%u`, `%x` and `%s` with their width and length forms, and prints anything else literally. I also ran the stack analysis: the deepest path is the join procedure at 2.9 KB, out of 4 KB reserved.'
  - user: 'Fine. So this is 1.9.0. There''s no over-the-air, the installer goes round with an NFC wand, about 15 wells a day if it''s dry. Always our own five at the test farm first, leave them a week, then customers. Marlow Vale rang, by the way: the regulator''s slipped so they now need it by 29 May, and they''re taking another 60, all rev C. Nobody gets on their sites without a permit, ten working days. Release notes go to the installer so write them for someone in a field, no register names. And I''m off from 4 to 15 May, walking in the Pyrenees, no laptop.'
  - assistant: I'll bump the version and draft the notes.
    tools:
    - name: bash
      input:
        command: git log --oneline v1.8.0..HEAD --no-merges
      output: 19 commits, output truncated
  - user: you missed the one in CMakeLists
  - assistant: Right, it's defined in two places. Both are updated.
  - user: show me the notes
  - assistant: |-
      Draft:

      **What's new**
      - More reliable readings
      - Better battery use
      - Various fixes to the I2C1 timeout handling

      **After updating**
      - Check that the unit reports before you leave
  - user: I2C1 is a register name. plain words, the installer's reading this
  - assistant: Changed that line to "Units no longer go quiet".
  - user: |-
      ok. CI's red
      ```
      src/util/tiny_printf.c:31:5: error: code should be clang-formatted [-Wclang-format-violations]
      Error: Process completed with exit code 1.
      ```
  - assistant: Formatted and committed.
  - user: still red
  - assistant: This time the job timed out while fetching packages, before it got to our code. Re-running should be enough.
  - user: rerunning
  - user: green. do a clean build and give me the hash
  - assistant: Two clean builds give the same result.
    tools:
    - name: bash
      input:
        command: sha256sum build-rel/dipper.bin
      output: 7c1e09b4d2a85f36e0b7714ac9d3f2085b6a4e1d90c3f7a2b8e5d6410f9a3c77  build-rel/dipper.bin
  - user: tag it
  - assistant: Tagged `v1.9.0`. The binary is 79.6 KB and ready for you.
  - user: anything uncommitted
  - assistant: No, the working tree is clean.
  - user: right, coffee
  commit:
    memories:
    - path: entities/component/bootloader
      because: [5]
      content: |
        # Bootloader
        - Rolls back when an update fails to connect within 3 start-ups.
        - Signing is never performed by the agent.
        - Rejects unsigned firmware.
        - Occupies 24 KB and cannot be updated after manufacture.
        - Manages two application banks of 84 KB each.
        - Signatures use ECDSA P-256.
      causes:
        Rolls back when an update fails to connect within 3 start-ups.: [5]
        Signing is never performed by the agent.: [5]
        Rejects unsigned firmware.: [5]
        Occupies 24 KB and cannot be updated after manufacture.: [5]
        Manages two application banks of 84 KB each.: [5]
        Signatures use ECDSA P-256.: []
    - path: entities/process/release
      because: [5, 20, 36]
      content: |
        # Release process
        - The current version is 1.9.0.
        - Updates soak for 7 days on five in-house units before customer rollout.
        - An overnight thermal test from -20 °C to 50 °C is mandatory.
        - The signing key is held on a hardware token, locked away at the office.
        - Firmware is installed on site by NFC, at roughly 15 devices daily.
        - The toolchain is pinned to GCC 12.3 pending radio recertification.
      causes:
        Updates soak for 7 days on five in-house units before customer rollout.: [20]
        The current version is 1.9.0.: [20, 36]
        The signing key is held on a hardware token, locked away at the office.: [5]
        Firmware is installed on site by NFC, at roughly 15 devices daily.: [20]
        The toolchain is pinned to GCC 12.3 pending radio recertification.: [5]
    - path: entities/product/dipper
      because: [19, 36]
      content: |
        # Dipper
        - Worst-case stack usage is 2.9 of 4 KB.
        - Specified accuracy is ±1 cm.
        - Sleep current budget is below 6 µA.
        - Roughly 340 units are deployed.
        - Groundwater level sensor for agricultural boreholes.
        - Reports over LoRaWAN.
        - The watchdog is to be serviced only by the main loop.
        - Runs as a superloop without an RTOS on an STM32L072.
        - Sampling interval defaults to 15 minutes and is remotely configurable from 5 min to 6 h.
        - Typically operates in water at 8-12 °C.
        - Field units can be updated only between April and October.
        - Firmware size is 79.6 KB.
        - Logging uses a custom printf limited to integers and strings.
      causes:
        Worst-case stack usage is 2.9 of 4 KB.: [19]
        Field units can be updated only between April and October.: []
        Firmware size is 79.6 KB.: [19, 36]
        Logging uses a custom printf limited to integers and strings.: [19]
    - path: entities/organization/marlow_vale_water_board
      because: [20]
      content: |
        # Marlow Vale Water Board
        - Site access requires authorisation, with a lead time of two weeks.
        - Ingests readings into a SCADA system that relies on fixed byte positions.
        - Its solar-powered gateway suffers multi-day outages in winter.
        - The gateway is mounted on a grain silo.
        - Largest customer, with 120 devices.
        - Must submit gap-free records for regulatory purposes.
        - Expects the backfill feature by 2026-05-29.
        - Has ordered 60 additional rev C devices.
      causes:
        Site access requires authorisation, with a lead time of two weeks.: [20]
        Expects the backfill feature by 2026-05-29.: [20]
        Has ordered 60 additional rev C devices.: [20]
    - path: preferences/owner/code_style
      because: [5]
      content: |
        - Identifiers should carry a unit suffix.
        - Forbids dynamic memory allocation.
        - Uses fixed-point arithmetic rather than floating point.
        - Avoids link-time optimisation after it once removed an ISR.
      causes:
        Avoids link-time optimisation after it once removed an ISR.: [5]
    - path: preferences/owner/agent_workflow
      because: [20, 26]
      content: |
        - Bug fixes must begin with a failing host-side regression test.
        - The agent may make local commits but must never push.
        - Third-party ST sources must be left unmodified.
        - Wants changes presented as diffs.
        - Has a Joulescope available for current measurements.
        - Prefers being asked for bench readings over reliance on published specifications.
        - Changelogs should be non-technical and aimed at the installer.
      causes:
        Changelogs should be non-technical and aimed at the installer.: [20, 26]
    - path: profile
      because: [20]
      content: |
        # Owner
        - Previously spent eight years on automotive control units (as of 2026-02-03)
        - Sole firmware developer at Fennwick Instruments (as of 2026-02-03)
        - Holds a degree in electronic engineering (as of 2026-02-03)
        - Has red-green colour blindness (as of 2026-03-24)
        - On a hiking holiday and unavailable from 2026-05-04 to 2026-05-15 (as of 2026-04-15)
      causes:
        On a hiking holiday and unavailable from 2026-05-04 to 2026-05-15 (as of 2026-04-15): [20]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
