-- Files as people, editors and Windows save them.
local mods = require("support.mods")
local t = require("support.test")

local function utf16(ascii)
  return "\xff\xfe" .. ascii:gsub(".", "%0\0")
end

local function query(input)
  return t.luamino({ "query" }, input).out
end

t.test("query lines may end in any way, and be UTF-16", function()
  local lines = '{"op":"perft","queue":["O"],"depth":1}\n\n{"op":"perft","queue":["I"],"depth":1}\n'
  local windows = lines:gsub("\n", "\r\n")
  for _, input in ipairs({
    lines,
    windows,
    lines:gsub("\n", "\r"),
    utf16(windows),
    lines:sub(1, -2),
  }) do
    t.equal(query(input), '{"nodes":9}\n{"nodes":17}\n')
  end
end)

t.test("damaged UTF-16 is refused, and its file is named", function()
  local cause = "starts as UTF-16 but is damaged"
  t.write("inputs.txt", utf16("0 +hard\n") .. "1 +hard")
  t.contains(mods.run(2, "sim", "zen", "--inputs", "inputs.txt"), "inputs.txt", cause)
  t.contains(t.luamino({ "query" }, utf16("{}") .. "\n").err, cause)
  t.write("mine.lua", utf16('return { kind = "mode" }') .. "\n")
  t.contains(t.luamino({ "sim", "mine.lua" }).err, "mine.lua", cause)
end)

t.test("the limit on a query is on each line, whatever ends it", function()
  local line = '{"op":"perft","queue":["O"],"depth":1}' .. (" "):rep(600000) .. "\r"
  t.equal(query(line:rep(2)), ('{"nodes":9}\n'):rep(2))
end)

t.test("an id may have capitals, and one that is written with them wins", function()
  t.equal(mods.sim("Sprint", "--rotation", "ARS", "--seed", "1").mode, "sprint")
  local deal = '{"op":"deal","randomizer":"%s","seed":1,"count":7}'
  t.equal(query(deal:format("BAG")), query(deal:format("bag")))
  mods.scoring("home/mods/Zen.lua", 7)
  mods.scoring("home/mods/Ultra/main.lua", 8)
  t.equal({ mods.sim("Zen").score, mods.sim("Ultra").score, mods.sim("ZEN").score }, { 7, 8, 0 })
end)

t.test("capitals and single letters are known in any script", function()
  mods.scoring("home/mods/été.lua", 7)
  t.equal(mods.sim("ÉTÉ").score, 7)
  local pieces = 'pieces = { { name = "Ж", shape = { "#" } }, { name = "Я", shape = { "##" } } }'
  mods.write("set.lua", "pieces", pieces)
  t.equal(mods.sim("set.lua", "--queue", "яЖ", "--do", "hard").piece.name, "Ж")
end)

t.test("a board whose empty cells are written in another way is refused", function()
  for empty, full in pairs({ ["-"] = "#", ["0"] = "1", ["□"] = "■", ["．"] = "X" }) do
    t.write("board.txt", "\n" .. empty:rep(4) .. full:rep(6) .. "\n")
    t.contains(
      mods.run(2, "sim", "zen", "--board", "board.txt"),
      "board.txt:2:",
      empty,
      "write '.'"
    )
  end
  t.write("board.txt", "....■■■■■■\u{3000}\n##########\n")
  t.equal(mods.sim("zen", "--board", "board.txt").board, { "....######", "##########" })
  t.contains(query('{"op":"placements","piece":"O","board":["###    ###"]}'), "row 1", "a space")
  mods.write("gaps.lua", "mode", "start = { board = { '###    ###' } }")
  t.contains(mods.run(1, "sim", "gaps.lua"), "gaps.lua", "row 1", "a space")
end)

t.test("an input may have a word processor's dash, or a program's exponent", function()
  t.write("inputs.txt", "1e-05 +left\n1 \u{2013}left\n6E+01+hard\n")
  local board = mods.sim("zen", "--queue", "I", "--inputs", "inputs.txt").board
  t.equal(board, { "..IIII...." })
end)

t.test("a special space in a shape is a gap", function()
  mods.write(
    "set.lua",
    "pieces",
    'pieces = { { name = "A", shape = { "#\u{a0}\u{3000}", "###" } } }'
  )
  t.equal(#mods.sim("set.lua").piece.cells, 4)
end)

t.test("a character that Lua does not know is named", function()
  for body, cause in pairs({
    ['title = "£5",\u{a0}hold = false'] = "U+00A0, a special space",
    ["title = “Mine”"] = "U+201C, a curly quote",
    ['title = "Mine"，'] = "U+FF0C, '，'",
    ['title = "\x83\x5c" }'] = "not UTF-8", -- Shift JIS, where the second byte is a backslash
  }) do
    mods.write("mine.lua", "mode", body)
    t.contains(mods.run(1, "sim", "mine.lua"), "mine.lua:2:", cause)
  end
end)

t.test("a script in an older encoding plays, and `check` names its line", function()
  mods.scoring("mine.lua", 7, '\ntitle = "Caf\xe9"')
  t.equal(mods.sim("mine.lua").score, 7)
  t.contains(mods.run(1, "check", "mine.lua", "--effort", "0"), "mine.lua:3:", "not UTF-8")
end)
