--- Kick tables as text, keys for several pieces, mirrors, and `steer_kicks`.
local Game = require("support.game")
local t = require("support.test")

local SHOW = [[on_start = function(game)
  for _, type in ipairs(game.types) do
    for from, lists in pairs(type.offsets) do
      for to, list in pairs(lists) do
        local words = {}
        for i, kick in ipairs(list) do words[i] = table.concat(kick, ",") end
        print(("%s %d>%d=%s"):format(type.name, from, to, table.concat(words, " ")))
      end
    end
  end
end]]

local written = 0

--- The kicks of every piece and turn, under keys such as "T 0>1".
local function kicks_of(kicks, before, pieces)
  written = written + 1
  local source = '%s return { kind = "rotation", extends = "srs", kicks = { %s } }'
  local rotation = t.write(("r%d.lua"):format(written), source:format(before or "", kicks))
  local found = {}
  for _, line in ipairs(Game.new({ body = SHOW, rotation = rotation, pieces = pieces }).printed) do
    found[line:match("^[^=]*")] = line:match("=(.*)")
  end
  return found
end

t.test("a line is read in the forms that wikis and READMEs print", function()
  for _, line in ipairs({
    "1>2 (0,0) (-1,2)",
    "\tTest 1\tTest 2\r\n\r\nR->2\t( 0, 0)\t(-1,+2)\r\n",
    "R\u{2192}2\u{a0}(\u{a0}0,\u{a0}0) (\u{2212}1, +2)",
    "| turn | kicks |\n|---|---|\n| r -> 2 | (0, 0), (-1, 2) |",
    "1>>2: (0,0) (-1,2) -- a note\n-- and another",
    "0>1, 1>2 (0,0) (-1,2)",
    "CW (0,0) (-1,2)",
    "all (0,0) (-1,2)\n1>0 none",
  }) do
    t.equal(kicks_of("T = [[" .. line .. "]]")["T 1>2"], "0,0 -1,2", line)
  end
end)

t.test("words stand for four turns, none forbids one, and the rest are inherited", function()
  local found = kicks_of("T = [[ccw (1,1)\n0>2 none]], J = 'half (2,2)'")
  t.equal({ found["T 0>3"], found["T 2>1"], found["T 0>2"] }, { "1,1", "1,1", "" })
  t.equal({ found["J 3>1"], found["T 0>1"] }, { "2,2", "0,0 -1,0 -1,1 0,-2 -1,-2" })
end)

t.test("a key for several pieces comes after a piece's own, and can be removed", function()
  local found = kicks_of("JLT = 'all (1,1)', T = '0>1 (2,2)', ['S, Z'] = 'all (3,3)'")
  t.equal(
    { found["J 0>1"], found["T 0>1"], found["T 1>0"], found["Z 0>1"], found["O 0>1"] },
    { "1,1", "2,2", "1,1", "3,3", "0,0" }
  )
  t.equal(kicks_of("JT = false"), kicks_of("J = false, T = false"))
end)

t.test("a key that is the name of a piece means that piece alone", function()
  local set = '{ name = "IT", shape = "#" }, { name = "T", shape = ".#./###" }'
  local pieces = t.write("set.lua", ('return { kind = "pieces", pieces = { %s } }'):format(set))
  local found = kicks_of("IT = 'all (5,5)'", nil, pieces)
  t.equal({ found["IT 0>1"], found["T 0>2"]:sub(1, 3) }, { "5,5", "0,0" })
end)

t.test("a mirror negates x and swaps the states 1 and 3", function()
  local found = kicks_of("S = { mirror = [[0>1 (1,2)\n1>3 (-2,0)\nall (3,1)]] }")
  t.equal({ found["S 0>3"], found["S 3>1"], found["S 0>1"] }, { "-1,2", "2,0", "-3,1" })
end)

t.test("a mistake is reported on its own line, wherever the text is written", function()
  for line, cause in pairs({
    ["1>0 (0,0) (1;0)"] = "not one: (1;0)",
    ["1>0 (0,0) (1,0"] = "not one: (1,0",
    ["1>0 (0.5,0)"] = "not one",
    ["1>0 (99999999999999999999,0)"] = "at most 31 cells",
    ["1>0" .. (" (0,0)"):rep(65)] = "at most 64 kicks",
    ["1>1 (0,0)"] = "'1>1' is not a turn",
    ["clockwise (0,0)"] = "'clockwise' is not a turn",
    ["(0,0) (1,0)"] = "start the line with its turn",
    ["1>0"] = "give the turn's kicks",
    ["cw (1,0)"] = "0>1 is given twice",
    ["0>5 (0,0)"] = "the states are 0 to 3",
  }) do
    local text = ("[[\n  0>1 (0,0)\n\n  %s\n  2>0 (0,0)\n]]"):format(line)
    t.fails(function()
      kicks_of("JLSTZ = " .. text)
    end, ".lua:4: ", cause)
    t.fails(function()
      kicks_of("T = apart", "\nlocal apart = " .. text)
    end, ".lua:5: ", cause)
  end
  t.fails(function()
    kicks_of("T = ' '")
  end, "has no kicks")
end)

t.test("check names an unknown piece in a key for several", function()
  local path = t.write("r.lua", 'return { kind = "rotation", kicks = { ["T zed"] = "all (0,0)" } }')
  local result = t.luamino({ "check", path })
  t.contains(result.out .. result.err, "zed is no standard shape")
end)

t.test("what steer_kicks returns is tried in place of the table, and is checked", function()
  local function turn(result)
    local body =
      'gravity = 0, rotation = { extends = "srs", steer_kicks = function() return %s end }'
    return Game.new({ body = body:format(result), queue = "T" }):tap("cw"):left()
  end
  t.equal({ turn("nil"), turn("{ { 30, 0 }, { 2, 0 } }") }, { 4, 6 })
  t.fails(function()
    turn("{ 1, 0 }")
  end, "steer_kicks[1]", "expected a list")
end)
