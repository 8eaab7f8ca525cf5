local Bots = require("host.bots")
local Session = require("host.game.session")
local core = require("luamino.core")
local json = require("host.base.json")
local system = require("luamino.system")
local t = require("support.test")

local function mock(quirk)
  local script, log = "tests/host/bots/mock_bot.lua", t.folder .. "/log"
  return table.concat({
    system.os == "posix" and "exec" or "",
    t.quote(system.executable),
    t.quote(script),
    quirk,
    t.quote(log),
  }, " ")
end

local function sim(mode, command, ...)
  local run = t.luamino({ "sim", mode, "--bot-command", command, "--bot-time", "0", ... })
  return json.decode(run.out), run
end

--- What the mock was sent, and how many of each type.
local function log()
  local messages, counts = {}, {}
  for line in t.read(t.folder .. "/log"):gmatch("[^\n]+") do
    local message = json.decode(line)
    messages[#messages + 1], counts[message.type] = message, (counts[message.type] or 0) + 1
  end
  return messages, counts
end

t.test("an outside bot plays a whole game from one start, with hold", function()
  local state, run = sim("zen", mock("fair"), "--max-pieces", "60", "--record", "game.lmr")
  t.equal({ state.pieces, state.status, run.err }, { 60, "playing", "" })
  assert(state.lines >= 15 and state.hold)
  local messages, counts = log()
  t.equal(counts, {
    rules = 1,
    start = 1,
    suggest = 60,
    play = 60,
    new_piece = 60,
    stop = 1,
    quit = 1,
  })
  t.equal(messages[1], { type = "rules", randomizer = "seven_bag" })
  local start = messages[2]
  t.equal(
    { #start.board, #start.board[1], #start.queue, start.combo, start.back_to_back },
    { 40, 10, 6, 0, false }
  )
  local bag = { start.randomizer.bag_state[1], table.unpack(start.queue) }
  table.sort(bag)
  t.equal(table.concat(bag), "IJLOSTZ")
  t.equal(t.luamino({ "replay", "verify", "game.lmr" }).out, run.out)
end)

t.test("garbage stops and starts it, with the board from the bottom", function()
  t.write(
    "mode.lua",
    [[return { kind = "mode", randomizer = "uniform",
    on_lock = function(game) if game.pieces == 2 then game:add_garbage(1, 7) end end }]]
  )
  t.equal(sim("mode.lua", mock("fair"), "--max-pieces", "10").pieces, 10)
  local messages, counts = log()
  t.equal({ counts.start, counts.stop }, { 2, 2 })
  for i, message in ipairs(messages) do
    if message.type == "stop" and messages[i + 1].type == "start" then
      t.equal(messages[i + 1].board[1], { "G", "G", "G", "G", "G", "G", "G", false, "G", "G" })
      t.equal(messages[i + 1].randomizer, { type = "unknown" })
    end
  end
end)

t.test("it plays under other rotation systems, with no hold or previews, and in a match", function()
  t.write("bare.lua", 'return { kind = "mode", rotation = "ars", previews = 0, hold = false }')
  t.equal(sim("bare.lua", mock("fair"), "--max-pieces", "15").pieces, 15)
  local state, run = sim("versus", mock("fair"), "--bot", "beam,nodes=300", "--rounds", "1")
  t.equal(state.match.winner, 1, run.err)
  assert(select(2, log()).start > 1)
end)

t.test("without hold, a bot that assumes it can only choose the active piece", function()
  for _, body in ipairs({ "hold = false", "actions = { hold = false }", "previews = 0" }) do
    t.write("mode.lua", ('return { kind = "mode", %s }'):format(body))
    local state, run = sim("mode.lua", mock("fair"), "--max-pieces", "25")
    t.equal({ state.pieces, state.status, run.err }, { 25, "playing", "" }, body)
    for _, message in ipairs((log())) do
      if message.type == "start" then t.equal(message.hold, message.queue[1], body) end
    end
  end
  t.equal(sim("classic", mock("fair"), "--max-pieces", "15").pieces, 15)
end)

t.test("a bot that is still thinking is asked again", function()
  local slow = sim("zen", mock("slow"), "--max-pieces", "5")
  t.equal(select(2, log()).suggest, 15)
  t.equal(slow.hash, sim("zen", mock("fair"), "--max-pieces", "5").hash)
end)

t.test("a sound move that is out of reach is replaced, and the bot is told the board", function()
  local board = t.write("board.txt", "###.......\n..#.......\n..#.......\n")
  local state = sim("zen", mock("tunnels"), "--board", board, "--queue", "O", "--max-pieces", "1")
  t.equal(
    { state.status, state.board },
    { "playing", { "###.......", "..#OO.....", "..#OO....." } }
  )
  t.equal(select(2, log()).play, nil)
  t.equal(
    sim("zen", mock("tunnels"), "--board", board, "--queue", "O", "--max-pieces", "5").pieces,
    5
  )
  t.equal(select(2, log()).start, 2)
end)

t.test("each start names the randomizer that the rules before it named", function()
  t.write(
    "mode.lua",
    [[return { kind = "mode", hold = false, on_lock = function(game)
    if game.pieces == 2 then game:set("previews", 1); game.pieces = 16 end end }]]
  )
  sim("mode.lua", mock("fair"), "--max-pieces", "30")
  local named = {}
  for _, message in ipairs((log())) do
    if message.type == "rules" then named[#named + 1] = message.randomizer end
    if message.type == "start" then t.equal(message.randomizer.type, named[#named]) end
  end
  t.equal({ named[1], named[2] }, { "seven_bag", "unknown" })
end)

t.test("the first legal move is played, and unknown messages are skipped", function()
  local untidy = sim("zen", mock("untidy"), "--max-pieces", "10")
  t.equal({ untidy.pieces, untidy.status }, { 10, "playing" })
  t.equal(untidy.hash, sim("zen", mock("fair"), "--max-pieces", "10").hash)
end)

t.test("a bot that misbehaves forfeits with the reason, and the replay says so too", function()
  for quirk, cause in pairs({
    dies = "exited with status 3",
    illegal = 'illegal move: {"location":{"orientation":"north"',
    malformed = "illegal move",
    babbles = 'not a JSON object: "thinking\\u001b[2J..."',
  }) do
    local state, run = sim("zen", mock(quirk), "--record", "game.lmr")
    t.equal(
      { run.status, state.status, state.reason, state.pieces },
      { 0, "lost", "forfeit", 3 },
      quirk
    )
    t.contains(run.err, 'seed 1: the bot "Mock" forfeits', cause)
    t.equal(t.luamino({ "replay", "verify", "game.lmr" }).out, run.out)
  end
end)

t.test("so does one that hangs, floods, refuses or is not there", function()
  for command, cause in pairs({
    [mock("hangs")] = "no `suggestion` in 1 s",
    [mock("chatters")] = "no `suggestion` in 1 s",
    [mock("resigns")] = "no move to suggest",
    [mock("refuses")] = "unsupported_rules",
    ["./missing"] = "exited with status " .. (system.os == "posix" and 127 or ""),
  }) do
    local state, run = sim("zen", command, "--bot-timeout", "1")
    t.equal(state.reason, "forfeit")
    t.contains(run.err, cause)
  end
end)

t.test("so does one whose line never ends", function()
  t.posix_only()
  t.contains(select(2, sim("zen", "cat /dev/zero")).err, "a line of over 1 MB")
end)

t.test("nothing that a bot has started outlives it", function()
  t.posix_only()
  sim("zen", "sleep 60 & echo $! > pid; wait", "--bot-timeout", "0.5")
  local stat = io.open("/proc/" .. t.read(t.folder .. "/pid"):match("%d+") .. "/stat")
  assert(not stat or not (stat:read("a") or ""):find("%(sleep%) S"))
end)

t.test("a forfeit loses a whole match", function()
  local state, run = sim("versus", mock("dies"), "--bot", "greedy", "--rounds", "3")
  t.equal({ state.match.winner, state.match.round }, { 1, 3 })
  t.equal(select(2, run.err:gsub("forfeits", "")), 1)
  t.contains(run.err, "status 3")
end)

t.test("rules that the protocol cannot express are refused", function()
  local _, run = sim("pentomino", mock("fair"))
  t.equal(run.status, 2)
  t.contains(run.err, "only for tetrominoes")
end)

t.test("a live game goes on while a bot is silent", function()
  t.posix_only()
  local session = Session.new({ mode = "marathon", seed = 1, options = { level = 15 } })
  local bots <close> = Bots.new(
    { { command = "exec sleep 60", timeout = 60 } },
    { live = true, report = error }
  ):join(session)
  for frame = 1, 120 do
    bots:advance(frame * core.FRAME)
  end
  assert(session:state().pieces >= 2)
end)
