local json = require("host.base.json")
local t = require("support.test")

local function states(...)
  local run, lines = t.luamino({ "sim", ... }), {}
  t.equal({ run.status, run.err }, { 0, "" })
  for line in run.out:gmatch("[^\n]+") do
    table.insert(lines, (assert(json.decode(line))))
  end
  return lines
end

local refused = t.refused

t.test("the state is one line of JSON, with nulls where there is nothing", function()
  local run = t.luamino({ "sim", "marathon", "--queue", "I,T,O,S,Z,J,L,I", "--do", "hard hard" })
  t.contains(
    run.out,
    '{"mode":"marathon","seed":1,"frames":4,"status":"playing","pieces":2,"lines":0,"score":74,',
    '"board":["....T.....","...TTT....","...IIII..."],',
    '"piece":{"name":"O","state":0,"cells":[[4,19],[4,20],[5,19],[5,20]]},',
    '"hold":null,"next":["S","Z","J","L","I"],"hash":"'
  )
  t.equal(t.shell("ls").out, "", "sim stores nothing")
end)

t.test("--do waits for a piece before each action, and after the last", function()
  t.write("slow.lua", 'return { kind = "mode", timing = { entry = 10 } }')
  local state = states("slow.lua", "--do", "hard hard")[1]
  t.equal({ state.pieces, state.frames, state.piece ~= nil }, { 2, 22, true })
end)

t.test("a trace has a line a frame, and ends as the game does without one", function()
  t.write("in.txt", "2 +left\n30.5 -left\n31 +hard\n")
  local trace = states("marathon", "--inputs", "in.txt", "--trace")
  t.equal({ #trace, trace[1].frames, trace[32].pieces }, { 32, 1, 1 })
  t.equal(states("marathon", "--inputs", "in.txt"), { trace[32] })
  t.equal(states("marathon", "--inputs", "in.txt", "--frames", 20), { trace[20] })
end)

t.test("a trace shows the frame in which an input ends the game", function()
  t.write("in.txt", "1 +left\n4 +hard\n4 -left\n9 -hard\n")
  t.write("one.lua", 'return { kind = "mode", goal = { pieces = 1 } }')
  local trace = states("one.lua", "--inputs", "in.txt", "--trace")
  t.equal({ #trace, trace[5].status }, { 5, "won" })
end)

t.test("a long list of inputs plays as it does a frame at a time, for every seed", function()
  local lines = {}
  for frame = 0, 5999 do
    lines[#lines + 1] = ("%d +cw\n%d.5 -cw"):format(3 * frame, 3 * frame)
  end
  t.write("in.txt", table.concat(lines, "\n"))
  t.write(
    "count.lua",
    'return { kind = "mode", gravity = 0, on_turn = function(game) game.score = game.score + 1 end }'
  )
  local whole = states("count.lua", "--inputs", "in.txt", "--seeds", "1..2")
  t.equal({ whole[2].score, whole[2].frames }, { 6000, 17998 })
  t.equal(
    whole,
    states(
      "count.lua",
      "--inputs",
      "in.txt",
      "--seeds",
      "1..2",
      "--max-pieces",
      1,
      "--frames",
      17998
    )
  )
end)

t.test("--max-pieces stops at that lock, or when nothing more can happen", function()
  t.equal(states("marathon", "--max-pieces", 2)[1].pieces, 2)
  t.equal(states("marathon", "--max-pieces", 2, "--do", "hard hard hard")[1].pieces, 2)
  t.write("float.lua", 'return { kind = "mode", gravity = 0 }')
  t.equal(states("float.lua", "--max-pieces", 2)[1].pieces, 0)
end)

t.test("each of --seeds is the game of that --seed", function()
  local all = states("sprint", "--seeds", "-1..1", "--do", "hard left hard")
  for i, state in ipairs(all) do
    t.equal({ state }, states("sprint", "--seed=" .. i - 2, "--do", "hard left hard"))
  end
  assert(#all == 3 and all[1].hash ~= all[2].hash)
end)

t.test("files read alike however they were saved", function()
  local function play(board, inputs)
    t.write("b.txt", board)
    t.write("i.txt", inputs)
    return states("marathon", "--board", "b.txt", "--inputs", "i.txt", "--queue", "ti")
  end
  local clean = play("T........#\n###....###\n", "0 +left\n1.5 -left\n2 +hard\n")
  t.equal(clean[1].board, { "...T......", "T.TTT....#", "###....###" })
  t.equal(
    play(
      "\u{feff}\r\n t________x \r\n\r\nXXX....xxx",
      "# mine\r2\t+HARD\r0 +Left # first\r\r1.5 - left"
    ),
    clean
  )
  local utf16 = "\xff\xfe" .. ("T........#\r\n###....###"):gsub(".", "%0\0")
  t.equal(play(utf16, "0 +left\n1.5 -left\n2 +hard"), clean)
end)

t.test("a bad file is named, with its line and the cause", function()
  local cases = {
    { "--board", "..........\n\n###\n", "f.txt:3: this row has 3 cells, and the board is 10 wide" },
    { "--board", ("#.........\n"):rep(41), "f.txt:41: the board has only 40 rows" },
    { "--board", "####  ####\n", "f.txt:1: there is a space" },
    { "--board", ("#"):rep(2 << 20), "f.txt: it is over the limit" },
    { "--inputs", "1 +left\n2 +lfet\n", "f.txt:2: unknown action 'lfet'; did you mean 'left'?" },
    { "--inputs", "1,5 +left\n", "f.txt:1: expected a frame and an action" },
    { "--inputs", "-1 +left\n", "f.txt:1: expected a frame and an action" },
  }
  for _, case in ipairs(cases) do
    t.write("f.txt", case[2])
    refused({ "sim", "marathon", case[1], "f.txt" }, case[3])
  end
  refused({ "sim", "marathon", "--board", "absent.txt" }, "absent.txt: No such file")
  refused({ "sim", "marathon", "--board", "." }, "it is a folder")
end)

t.test("a wrong call says what was meant", function()
  refused({ "sim" }, "usage: luamino sim MODE")
  refused({ "smi" }, "did you mean 'sim'?")
  refused({ "sim", "marathn" }, "unknown mode 'marathn'; did you mean 'marathon'?")
  refused({ "sim", "absent.lua" }, "absent.lua: No such file")
  refused({ "sim", "zen", "--frmes", 1 }, "did you mean '--frames'?")
  refused({ "sim", "zen", "--frames", "-1" }, "--frames takes a whole number")
  refused({ "sim", "zen", "--seed", "99999999999999999999" }, "--seed takes a whole number")
  refused({ "sim", "zen", "--seed" }, "--seed needs a value")
  refused({ "sim", "zen", "--queue", "T,Q" }, "no piece named 'Q'")
  refused({ "sim", "zen", "--rotation", "bag" }, "is of kind randomizer, not rotation")
  refused(
    { "sim", "marathon", "--option", "level=99" },
    "level: expected a whole number from 1 to 15"
  )
  refused({ "sim", "marathon", "--option", "levle=2" }, "did you mean 'level'?")
end)

t.test("a script's text reaches neither the terminal nor JSON raw", function()
  t.write(
    "odd.lua",
    [[return { kind = "mode", on_start = function(game)
      print("\27[2J\xff") game:finish("lost", '"\27\u{9b}\xff\n') end }]]
  )
  local run = t.luamino({ "sim", "odd.lua" })
  t.equal(run.err, "\u{fffd}[2J\u{fffd}\n")
  t.contains(run.out, [["reason":"\"\u001b\u009b]] .. '\u{fffd}\\n"')
end)

t.test("a full disk under the output is an error", function()
  for _, words in ipairs({ "sim zen", "list", "--help", "query", "check zen --effort 0" }) do
    local run = t.shell(("%s %s >/dev/full"):format(t.quote(t.binary), words), "{}\n")
    t.equal(run.status, 2, words)
    t.contains(run.err, "cannot write the output")
  end
end)

t.test(
  "--inputs plays lines in order of time, and those of one time in the file's order",
  function()
    t.write(
      "still.lua",
      [[return { kind = "mode", gravity = 0, handling = { das = math.huge },
  on_press = function(game, action)
    game.score = game.score * 10 + ({ left = 1, right = 2, cw = 3, ccw = 4, hold = 5 })[action]
  end }]]
    )
    local lines =
      { "1099511627776 +hold", "16384 +cw", "16383.9 +right", "16384 -cw", "16384 +ccw", "0 +left" }
    t.write("in.txt", table.concat(lines, "\n") .. "\n16384 +cw # again\n")
    local alone = states("still.lua", "--inputs", "in.txt")[1]
    t.equal({ alone.score, alone.frames }, { 123435, (1 << 40) + 1 })
    t.equal(states("still.lua", "--inputs", "in.txt", "--seeds", "1..2", "--jobs", 2)[1], alone)
  end
)

t.test("a long file of inputs in reverse plays and records as it does in order", function()
  local forward, backward = {}, {}
  for i = 0, 23999 do
    local line = ("%d %s%s"):format(i, i % 2 == 0 and "+" or "-", i % 6 < 2 and "cw" or "left")
    forward[i + 1], backward[24000 - i] = line, line
  end
  t.write("still.lua", 'return { kind = "mode", gravity = 0 }')
  t.write("forward.txt", table.concat(forward, "\n"))
  t.write("backward.txt", table.concat(backward, "\n"))
  local played = states("still.lua", "--inputs", "forward.txt")
  t.equal(states("still.lua", "--inputs", "backward.txt", "--record", "game.replay"), played)
  t.equal(#require("host.replay").read(t.folder .. "/game.replay").inputs, 3 * 24000)
end)

t.test("a mode that names a match is played in it, unless the flags say otherwise", function()
  t.equal(states("tandem", "--frames", "1")[1].match.id, "coop")
  t.equal(states("tandem", "--frames", "1", "--match", "doubles")[1].match.id, "doubles")
  t.equal(states("tandem", "--frames", "1", "--alone")[1].match, nil)
  refused({ "sim", "tandem", "--alone", "--match", "coop" }, "--alone or --match")
end)

t.test(
  "a folder that has the name of a definition is pointed out, and is what is checked",
  function()
    t.write("zen/main.lua", 'return { kind = "mode", gravty = 1 }')
    local run = t.luamino({ "sim", "zen" })
    t.equal(run.status, 0)
    t.contains(run.err, "for the folder, write ./zen")
    run = t.luamino({ "check", "zen" })
    t.equal(run.status, 1)
    t.contains(run.err, "zen/main.lua:1: gravty")
  end
)
