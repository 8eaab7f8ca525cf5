-- Importing TETR.IO's replays: the file, the options, and the comparison with its results.
local core = require("luamino.core")
local open = require("host.replay.open")
local t = require("support.test")
local ttr = require("support.ttr")

--- Seed 1 deals O J I L S T Z. The O goes to the left wall, the J to hold, and the I straight down.
local function short_game(changes)
  local game = {
    keys = "0 +left 20 -left 21.5 hard 25 hold 30 hard",
    options = { g = 0, handling = { das = 5, arr = 0 } },
    stats = { piecesplaced = 2, lines = 0, level = 1, score = 84 },
    board = { "OO........", "OO.IIII..." },
    hold = "j",
  }
  for key, value in pairs(changes or {}) do
    game[key] = value
  end
  return game
end

local function verify(contents, name)
  t.write(name or "game.ttr", contents)
  return t.luamino({ "replay", "verify", name or "game.ttr" })
end

local function read(game)
  return open.file(t.write("game.ttr", ttr.text(game)))
end

t.test("both layouts verify, however the file was saved", function()
  local old, new = ttr.text(short_game({ old = true })), ttr.text(short_game())
  for name, contents in pairs({
    ["old.ttr"] = old,
    ["new.ttr"] = new,
    ["SAVED.TTR"] = "\xef\xbb\xbf" .. old:gsub(",", ",\r\n") .. "\r\n",
  }) do
    local run = verify(contents, name)
    t.equal({ run.status, run.err }, { 0, "" }, name)
    t.contains(run.out, '"board":["OO........","OO.IIII..."]', '"hold":"J"')
  end
end)

t.test("it exports as a replay of ours, with its date", function()
  local run = verify(ttr.text(short_game()))
  t.equal(t.luamino({ "replay", "export", "game.ttr", "ours.replay" }).status, 0)
  t.equal(t.luamino({ "replay", "verify", "ours.replay" }), run)
  t.equal(open.file(t.folder .. "/ours.replay").played_at, 1709208001)
end)

t.test("a game that ends differently is printed, named and failed, even once exported", function()
  local stats = { piecesplaced = 3, lines = 0 }
  local run = verify(ttr.text(short_game({ old = true, stats = stats })))
  t.equal(run.status, 1)
  t.contains(run.out, '"pieces":2')
  t.contains(run.err, "game.ttr", "pieces (2 here, 3 in the file)")
  t.equal(t.luamino({ "replay", "export", "game.ttr", "ours.replay" }).status, 1)
  t.contains(t.luamino({ "replay", "verify", "ours.replay" }).err, "pieces (2 here")
end)

t.test("each of a file's results is compared", function()
  for named, changes in pairs({
    ["the board"] = { board = { "OO........", "OO.ZIII..." } },
    ['hold ("J" here, "none" in the file)'] = { hold = false },
    ['status ("playing" here, "won" in the file)'] = { reason = "clear" },
    ["lines (0 here, 1 in the file)"] = { stats = { piecesplaced = 2, lines = 1 } },
    ["level (1 here, 2 in the file)"] = { stats = { piecesplaced = 2, lines = 0, level = 2 } },
    ["score (84 here, 85 in the file)"] = { stats = { piecesplaced = 2, lines = 0, score = 85 } },
  }) do
    changes.old = true
    t.equal(read(short_game(changes)).differs, named)
  end
end)

t.test("the first stored board that differs is named", function()
  local events = ttr.events("5 hard")
  for frame, rows in ipairs({ { "....OO....", "....OO...." }, {}, {} }) do
    local data = { game = { board = ttr.board(rows) } }
    table.insert(events, { frame = 100 * frame, type = "full", data = data })
  end
  t.contains(read({ events = events, options = { g = 0 } }).differs, "differs in frame 200")
end)

t.test("a hoisted key is pressed in the countdown, and a second press has a release", function()
  local half = core.FRAME // 2
  -- stylua: ignore
  t.equal(read({ keys = "0 +soft 0 ^left 0.5 +cw 0.5 +cw 1 exit" }).inputs, {
    -1, "left", true, 0, "soft", true, half, "cw", true, half, "cw", false, half, "cw", true,
  })
end)

t.test("older names of options are read, and a room's handling wins", function()
  local setup = read({
    old = true,
    options = {
      bagtype = "7bag",
      gbase = 0.65,
      infinitemovement = true,
      objective = { type = "timed", time = 1000 },
      handling = { das = 1, sdf = 41, cancel = true },
      room_handling = true,
      room_handling_das = 9,
    },
  }).setup
  local vars, handling = setup.vars, setup.handling
  t.equal({ vars.levelgbase, vars.infinite_movement, vars.objective_time }, { 0.65, true, 1000 })
  t.equal({ handling.das, handling.sdf, handling.keep_charge }, { 9, math.huge, false })
end)

t.test("games with different options do not compete", function()
  local function rules(g)
    return read({ options = { g = g } }).about.rules
  end
  t.equal({ rules(1) == rules(1), rules(1) == rules(2) }, { true, false })
end)

t.test("what is not supported, or is damaged, is refused by name", function()
  local function with_event(event)
    return ttr.text({ events = { event }, frame = 9 })
  end
  local function with_options(options)
    return ttr.text({ options = options })
  end
  local stack = { game = { board = ttr.board({ "Z........." }) } }
  for cause, contents in pairs({
    ["several players (.ttrm)"] = '{"replay":{"rounds":[]}}',
    ["(.ttrm) is not supported"] = '{"data":[{"replays":[]}]}',
    ["garbage"] = with_event({ frame = 1, type = "ige", data = { type = "interaction" } }),
    ["starts with a stack"] = with_event({ frame = 0, type = "full", data = stack }),
    ['the key "undo"'] = ttr.text({ keys = "1 undo" }),
    ['the event "\\u001b[2J"'] = with_event({ frame = 1, type = "\27[2J" }),
    ['survivalmode = "layer"'] = with_options({ survivalmode = "layer" }),
    ['kickset = "ARS"'] = with_options({ kickset = "ARS" }),
    ["version = 14"] = with_options({ version = 14 }),
    ["boardwidth = 100"] = with_options({ boardwidth = 100 }),
    ["g = {...}"] = with_options({ g = {} }),
    ["handling.arr = -1"] = with_options({ handling = { arr = -1 } }),
    ["its seed"] = with_options({ seed = "1" }),
    ["not valid JSON, on line 2"] = '{\n"replay":',
    ["not valid JSON, on line 1"] = ("["):rep(100000),
    ["no events"] = "[1]",
    ["no end"] = '{"data":{"events":[{"frame":0,"type":"start"}]}}',
    ["event 2 has no frame"] = with_event(7),
    ["event 4 goes back"] = ttr.text({ keys = "5 hard 4 hard" }),
    ["`subframe`"] = with_event({
      frame = 1,
      type = "keyup",
      data = { key = "hold", subframe = 2 },
    }),
    ["how its game ended"] = ttr.text({ stats = { lines = 0 } }),
    ["limit of 2 hours"] = ttr.text({ frame = 1 << 60 }),
    ["limit of 8192 KB"] = (" "):rep((8 << 20) + 1),
  }) do
    local path = t.write("bad.ttr", contents)
    t.fails(function()
      open.file(path)
    end, path .. ": ", cause)
  end
  local run = verify('{"replay":{"rounds":[]}}', "match.ttrm")
  t.equal({ run.status, run.out }, { 2, "" })
  t.contains(run.err, "match.ttrm", "not supported")
end)

t.test(
  "a value of any type in any place is played or refused, and never trips the reader",
  function()
    local target, contents =
      require("fuzz.readers.stored").tetrio_text.try,
      ttr.text(short_game({ old = true, keys = "1 hard" }))
    contents = contents:gsub('"board":%b[]', '"board":[[null]]')
    local values, count = { "null", "true", "-1.5", '"x"', "[[]]", "1e300" }, 0
    for at in contents:gmatch('":()') do
      local value = contents:match("^%b{}", at)
        or contents:match("^%b[]", at)
        or contents:match('^%b""', at)
      count = count + 1
      local rest = contents:sub(at + #(value or contents:match("^[^,}]*", at)))
      target(contents:sub(1, at - 1) .. values[count % #values + 1] .. rest)
    end
    assert(count > 40)
  end
)
