local json = require("host.base.json")
local modules = require("host.base.modules")
local t = require("support.test")

local function query(...)
  local run, answers = t.luamino({ "query" }, table.concat({ ... }, "\n")), {}
  t.equal(run.status, 0)
  for line in run.out:gmatch("[^\n]+") do
    table.insert(answers, (assert(json.decode(line))))
  end
  return answers
end

t.test("every command is in --help, and has help of its own", function()
  local help = t.luamino({ "--help" }).out
  for _, name in ipairs(modules("cli.commands")) do
    t.contains(help, "\n  " .. name .. " ")
    t.contains(t.luamino({ name, "--help" }).out, "usage: luamino " .. name)
  end
  local caveat = t.luamino({ "--version" }).out:match("^luamino %d+%.%d+%.%d+\n(.*)$")
  if require("luamino.system").has_pinned_lua then
    t.equal(caveat, "")
  else
    t.contains(caveat, "the system's Lua", "may not replay")
  end
end)

t.test("a wrong call exits 2 with its cause", function()
  for words, cause in pairs({
    ["sim a.lua b.lua"] = "'b.lua' is one argument too many\nusage: luamino sim MODE",
    ["new mode"] = "an argument is missing\nusage: luamino new KIND NAME",
    ["list all"] = "'all' is one argument too many",
    ["fumen decod"] = "unknown subcommand 'decod'; did you mean 'decode'?",
    ["replay verfy a.replay"] = "unknown subcommand 'verfy'; did you mean 'verify'?",
    ["replay export a.replay"] = "an argument is missing",
    ["records --json --csv"] = "give --json or --csv, not both",
    ["solve --pattern T --limit 3"] = "--limit needs --queue",
    ["sim zen --worker"] = "unknown flag '--worker'",
    ["sim srs_plus --rotation ars"] = "give 'srs_plus' or --rotation, not both",
    ["help smi"] = "did you mean 'sim'?",
  }) do
    local run = t.shell(t.quote(t.binary) .. " " .. words)
    t.equal({ run.status, run.out }, { 2, "" }, words)
    t.contains(run.err, cause)
  end
end)

t.test("list gives the kind, id and title of each definition", function()
  local found = {}
  for _, listing in ipairs(assert(json.decode(t.luamino({ "list", "--json" }).out))) do
    found[listing.kind .. " " .. listing.id] = listing.title
  end
  t.equal({ found["mode marathon"], found["rotation srs_plus"] }, { "Marathon", "SRS+" })
  t.contains(t.luamino({ "list" }).out, "mode        marathon             Marathon\n")
end)

t.test("an installed mod's name means its main script", function()
  t.write("home/mods/rain/main.lua", 'return { kind = "modifier", levels = { first = 7 } }')
  t.contains(t.luamino({ "sim", "zen", "--with", "rain" }).out, '"level":7')
  t.write("laser.lua", 'return { kind = "mode" }')
  t.contains(t.luamino({ "sim", "laser" }).err, "did you mean 'laser.lua'?")
end)

t.test("a theme or a screen is no part of a game, or of its replay", function()
  local plain = t.luamino({ "sim", "marathon" }).out
  t.equal(t.luamino({ "sim", "paper", "--record", "a.replay" }).out, plain)
  t.equal(require("host.replay").read(t.folder .. "/a.replay").setup.theme, nil)
  local run = t.luamino({ "sim", "daily" })
  t.equal(run.out, plain)
  t.contains(run.err, "switch it on in the settings")
end)

t.test("turn gives the result, and what a lock would earn", function()
  local turn =
    '{"op":"turn","piece":"T","state":1,"turn":"cw","cells":[[4,0],[4,1],[4,2],[5,1]],"board":%s}'
  local answers = query(
    turn:format('["####......","###...####","####.#####"]'),
    turn:format('["####.#####","####.#####","####.#####","####..####","####.#####"]')
  )
  t.equal(answers[1].result, { state = 2, cells = { { 3, 1 }, { 4, 0 }, { 4, 1 }, { 5, 1 } } })
  t.equal({ answers[1].spin, answers[1].lines }, { "full", 2 })
  t.equal(answers[2], { spin = "none", lines = 0 })
end)

t.test("deal gives the pieces of the game with that seed", function()
  local state = assert(json.decode(t.luamino({ "sim", "marathon", "--seed", 9 }).out))
  local answers = query('{"op":"deal","seed":9,"count":6}', '{"op":"deal","seed":9,"count":21000}')
  t.equal(answers[1].queue, { state.piece.name, table.unpack(state.next) })
  t.equal(#answers[2].queue, 21000)
  for first = 1, 21000, 7 do
    local bag = table.move(answers[2].queue, first, first + 6, 1, {})
    table.sort(bag)
    t.equal(table.concat(bag), "IJLOSTZ")
  end
end)

t.test("each bad line gets an error, and the next is still read", function()
  local bad = {
    ['{"op":'] = "not JSON",
    ["[1]"] = 'an object with an "op"',
    ['{"op":"dael"}'] = "did you mean 'deal'?",
    ['{"op":"deal","count":1e9}'] = "count: expected a whole number",
    ['{"op":"deal","count":1,"randomizer":7}'] = "randomizer: expected an id",
    ['{"op":"deal","count":1,"randomizer":"nope"}'] = "unknown randomizer 'nope'",
    ['{"op":"turn","piece":"Q"}'] = 'no piece named "Q"',
    ['{"op":"turn","piece":"T","board":["....","....."]}'] = "row 2",
    ['{"op":"turn","piece":"O","state":0,"turn":"cw","cells":[[0,0]]}'] = "not those of O",
  }
  for line, cause in pairs(bad) do
    local answers = query(line, "\r", '\u{feff}{"op":"deal","count":2,"unknown":1}\r')
    t.contains(answers[1].error, cause)
    t.equal({ #answers, #answers[2].queue }, { 2, 2 })
  end
end)

t.test("help lists what a first operand may be, where the usage does not", function()
  t.contains(t.luamino({ "new", "--help" }).out, "KIND is one of bot, campaign, match, mode,")
  t.contains(t.luamino({ "bench", "--help" }).out, "NAME is one of batch,")
  assert(not t.luamino({ "fumen", "--help" }).out:find("is one of"))
end)
