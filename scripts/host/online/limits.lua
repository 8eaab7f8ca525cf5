--- The limits and the timing of online play, as docs/reference/protocol.md states them. Times are
--- in nanoseconds, and sizes in bytes.
local MS, SECOND, KB, MB = 1000000, 1000000000, 1024, 1024 * 1024

return {
  SECOND = SECOND,

  PLAYERS = 16,
  SPECTATORS = 64,
  NAME_LENGTH = 24,
  CHAT_LENGTH = 300,
  --- Of what the server says about a problem.
  NOTICE_LENGTH = 1000,
  BOT_SPEED = 10,
  --- The frames a second of a mode.
  RATE = 1000,
  ACTIONS = 1000,

  HELLO_BYTES = KB,
  MESSAGE_BYTES = 64 * KB,
  PACKED_BYTES = 8 * MB,
  UNPACKED_BYTES = 16 * MB,
  FILES = 4000,
  MODS = 32,

  --- A match is given up at this many inputs, or this many ticks.
  MATCH_INPUTS = 1000000,
  MATCH_TICKS = 1 << 30,
  --- For each member: how many a second, and how many at once.
  INPUTS = { 300, 3000 },
  COMMANDS = { 4, 40 },

  --- How often the server confirms time, and a player says how far they have come.
  TICK = 100 * MS,
  --- An input that arrives later than this after its time is moved forward.
  DEADLINE = 250 * MS,
  --- The least delay of garbage. It covers the deadline, a tick and the way to the other player.
  LATENCY = 500 * MS,
  --- How far a player on a slow line may run ahead of the server's clock.
  LEAD = 2 * SECOND,
  --- How far a client plays past confirmed time before it waits.
  PREDICTION = 4 * SECOND,
  COUNTDOWN = 3 * SECOND,
  CHECK_INTERVAL = SECOND,
  HELLO_WAIT = 10 * SECOND,
  SIMULATOR_WAIT = 10 * SECOND,
  --- A connection that is silent for this long is given up. A client in a match is less patient.
  SILENCE = 30 * SECOND,
  SILENCE_IN_MATCH = 3 * SECOND,
  SEAT_HELD = 30 * SECOND,
}
