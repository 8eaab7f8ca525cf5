local Game = require("support.game")
local deal_query = require("cli.queries.deal")
local resolve = require("host.mods.resolve")
local t = require("support.test")

local function deal(randomizer, seed, count, pieces)
  pieces = pieces and resolve.pin(pieces)
  return deal_query({ randomizer = randomizer, seed = seed, count = count, pieces = pieces }).queue
end

local function shares(names)
  local counts = {}
  for _, name in ipairs(names) do
    counts[name] = (counts[name] or 0) + 1 / #names
  end
  return counts
end

--- How often a piece is among the few before it.
local function repeats(names, reach)
  local count = 0
  for i = reach + 1, #names do
    if table.concat(names, "", i - reach, i - 1):find(names[i]) then count = count + 1 end
  end
  return count / (#names - reach)
end

local function near(got, want, margin, what)
  assert(math.abs(got - want) <= margin, ("%s: got %g, want %g"):format(what, got, want))
end

--- What a randomizer deals from draws that are given in advance, all of which it must use.
local function scripted(id, draws, count)
  local body = ([[extends = "zen", randomizer = {
    new = function(pieces, _, game)
      local random = { integer = function() return table.remove(draws, 1) or error("no draws") end }
      return real.new(pieces, random, game)
    end },
    on_start = function(game)
      for _ = 1, %d do print(game:deal()) end
      print(#draws)
      game:set("randomizer", "bag")
    end]]):format(count)
  t.shell(("cp -r %s/scripts/rules/randomizers real"):format(t.quote(t.root)))
  local before = ('local real, draws = require("real/%s"), { %s }'):format(id, draws)
  local printed = Game.new({ body = body, before = before }).printed
  t.equal(table.remove(printed), "0", "draws left over")
  return table.concat(printed)
end

t.test("double_bag holds each piece twice, and uniform remembers nothing", function()
  local names = deal("double_bag", 3, 1400)
  for first = 1, #names, 14 do
    local bag = table.move(names, first, first + 13, 1, {})
    table.sort(bag)
    t.equal(table.concat(bag), "IIJJLLOOSSTTZZ")
  end
  near(repeats(names, 1), (13 / 13 + 1 / 7) / 14, 0.02, "repeats from a double bag")
  near(repeats(deal("uniform", 3, 20000), 1), 1 / 7, 0.01, "uniform repeats")
end)

t.test("arcade games start with I, J, L or T", function()
  for _, id in ipairs({ "tgm1", "tgm2", "tgm3" }) do
    local firsts = {}
    for seed = 1, 400 do
      firsts[seed] = deal(id, seed, 1)[1]
    end
    for name, share in pairs(shares(firsts)) do
      near(share, ("IJLT"):find(name) and 1 / 4 or 0, 0.08, id .. " " .. name)
    end
  end
end)

-- The set is I J L O S T Z, so a draw of 5 is an S, and one of 7 a Z.
t.test("tgm1 and tgm2 keep their last draw, and start with their own histories", function()
  t.equal(scripted("tgm1", "4, 7,7,7,7, 5, 6,7,5,1", 4), "TZSI")
  t.equal(scripted("tgm1", "1, 2, 3, 7,4, 7", 5), "IJLOZ")
  t.equal(scripted("tgm2", "1, 5,7,5,7,5,7", 2), "IZ")
  t.equal(scripted("tgm2", "1, 2, 3, 7,5", 4), "IJLS")
end)

t.test("tgm3 fills the slots that it draws with the piece longest unseen", function()
  -- Slot 5, an S, is in the history and becomes J. Dealing that J leaves I first in line for the
  -- slot. Once I is dealt, slot 5 gets Z; Z has just left the history, so it is dealt next.
  t.equal(scripted("tgm3", "4, 5,5, 5, 5", 4), "TJIZ")
end)

t.test("tgm3 skips the refill when a redraw finds the piece longest unseen", function()
  -- After these seven, T has waited longest and J is next. Slot 6 holds a T, and slot 12 an S.
  local all_seven = "4, 2, 1, 7, 3, 4, 5, "
  t.equal(scripted("tgm3", all_seven .. "6, 6", 9), "TJIZLOSTJ")
  -- Found by a redraw, the T stays in slot 6, which must then be drawn again.
  t.equal(scripted("tgm3", all_seven .. "12,6, 6,8", 9), "TJIZLOSTI")
end)

t.test("tgm3 cuts droughts short", function()
  local function droughts(id)
    local last, long = {}, 0
    for i, name in ipairs(deal(id, 1, 20000)) do
      if i - (last[name] or 0) > 15 then long = long + 1 end
      last[name] = i
    end
    return long
  end
  assert(droughts("tgm3") * 5 < droughts("tgm2"))
end)

t.test("nes gives the check values from power-on", function()
  for steps, want in pairs({ [1] = "ZILTJTZTJZOTOZJTJZOT", [60] = "ZSILSLJTJTZLZOZSZSJO" }) do
    local body = ([[randomizer = "nes", gravity = 0, start = { queue = { "T", "T" } }, previews = 1,
      on_frame = function(game) if game.frame %% %d == 0 then print(game:deal()) end end]]):format(
      steps
    )
    t.equal(table.concat(Game.new({ body = body, seed = 0 }):to(20 * steps).printed), want)
  end
end)

t.test("nes depends on the player's timing", function()
  local seen = {}
  for delay = 0, 9 do
    local game = Game.new({ mode = "classic" }):send(delay .. " +soft"):to(100)
    seen[game:state().next[1]] = true
  end
  assert(next(seen, next(seen)), "the third piece is always the same")
end)

t.test("nes is sound when no time passes", function()
  local names = deal("nes", 5, 30000)
  for name, share in pairs(shares(names)) do
    near(share, 1 / 7, 0.015, name)
  end
  near(repeats(names, 1), 1 / 28, 0.012, "repeats")
end)

t.test("gameboy has its uneven shares", function()
  local want = { L = 0.107, J = 0.137, I = 0.137, Z = 0.137, O = 0.161, S = 0.161, T = 0.161 }
  local got = shares(deal("gameboy", 1, 60000))
  for name, share in pairs(want) do
    near(got[name], share, 0.005, name)
  end
end)

t.test("every randomizer deals any names, by weight, and a set of one", function()
  local set = 'return { kind = "pieces", pieces = { %s } }'
  local zed = '{ name = "zed", shape = "##./.##" }'
  local one = t.write("one.lua", set:format(zed))
  local three = t.write(
    "three.lua",
    set:format(zed .. [[, { name = "dot", shape = "#", weight = 4 },
      { name = "never", shape = "####", weight = 0 }]])
  )
  for _, listing in ipairs(require("host.catalog").list("randomizer")) do
    local id = listing.id
    t.equal(deal(id, 1, 3, one), { "zed", "zed", "zed" }, id)
    local got = shares(deal(id, 1, 2000, three))
    assert(id == "one_piece" or got.dot > got.zed and got.zed > 0.1 and not got.never, id)
  end
end)

--- What each bag of these sizes holds beyond one of each piece, and what it lacks, as sorted letters.
local function bags_of(id, sizes)
  local names, at, extras, lacks = deal(id, 5, 64 * #sizes), 1, {}, {}
  for i, size in ipairs(sizes) do
    local bag = table.move(names, at, at + size - 1, 1, {})
    table.sort(bag)
    extras[i], at = table.concat(bag), at + size
    lacks[i] = ("IJLOSTZ"):gsub(".", function(name)
      local count
      extras[i], count = extras[i]:gsub(name, "", 1)
      return count == 1 and ""
    end)
  end
  return extras, lacks
end

local function sorted(list)
  table.sort(list)
  return table.concat(list)
end

t.test("bags with more or fewer pieces have just so many", function()
  local SIZES =
    { bag_no_szo = 7, bag_plus_one = 8, bag_plus_two = 9, bag_minus_one = 6, bag_minus_two = 5 }
  for id, size in pairs(SIZES) do
    local extras, lacks = bags_of(id, { (string.char(size):rep(30)):byte(1, -1) })
    t.equal(#table.concat(lacks), 30 * math.max(0, 7 - size), id)
    local odd = table.concat(extras) .. table.concat(lacks)
    assert(size == 7 or odd:find("[^" .. odd:sub(1, 1) .. "]"), id .. " always picks one piece")
  end
  t.equal(bags_of("nine_bag", { 63, 63 })[2], (("IJLOSTZ"):gsub(".", ("%0"):rep(8))))
end)

t.test("extra pieces that come from a bag are all different", function()
  t.equal(sorted((bags_of("bag_plus_bag", { 8, 8, 8, 8, 8, 8, 8 }))), "IJLOSTZ")
  local extras, lacks = bags_of("bag_plus_x", { 10, 9, 8, 8, 7, 7 })
  t.equal({ table.concat(lacks), #table.concat(extras) }, { "", 7 })
  t.equal(table.concat(extras):find("(.).*%1"), nil)
  -- The extras of 64 bags are eight bags with an extra each, and those extras hold every piece.
  extras = bags_of("bag_plus_endless", { ("\8"):rep(64):byte(1, -1) })
  for name, share in pairs(shares(extras)) do
    assert(share * 64 > 8.5 and share * 64 < 10.5, name)
  end
end)

t.test("easy starts have no S, Z or O first", function()
  for _, id in ipairs({ "bag_no_szo", "strict_history", "drought_linear", "drought_exponential" }) do
    local firsts = {}
    for seed = 1, 60 do
      firsts[deal(id, seed, 1)[1]] = true
    end
    t.equal(firsts, { I = true, J = true, L = true, T = true }, id)
  end
end)

t.test("no_repeat and strict_history rest a piece for one deal and for four", function()
  for id, rest in pairs({ no_repeat = 1, strict_history = 4 }) do
    local names = deal(id, 2, 4000)
    t.equal(repeats(names, rest), 0, id)
    near(repeats(names, rest + 1), 1 / (7 - rest), 0.03, id)
  end
end)

t.test("pairs deals three each of two pieces", function()
  local names = deal("pairs", 2, 120)
  for first = 1, #names, 6 do
    local a, b = sorted(table.move(names, first, first + 5, 1, {})):match("^(.)%1%1(.)%2%2$")
    assert(a and a ~= b)
  end
end)

-- I, J, L and T start at 3. After the I, the waits are I 1, J 4, L 4, O 3, S 1, T 4 and Z 1.
t.test("the drought randomizers weigh each piece by its wait", function()
  local LAST_DRAW_FOR_O = { linear = 12, quadratic = 42, exponential = 21 }
  for name, draw in pairs(LAST_DRAW_FOR_O) do
    t.equal(scripted("drought_" .. name, "1, " .. draw, 2), "IO", name)
    t.equal(scripted("drought_" .. name, "1, " .. draw + 1, 2), "IS", name)
  end
end)

t.test("c2 seldom repeats, and reverb often does", function()
  near(repeats(deal("c2", 1, 10000), 1), 0.03, 0.015, "c2")
  near(repeats(deal("reverb", 1, 10000), 1), 0.105, 0.015, "reverb")
end)

t.test("the fixed orders ignore the seed, and go round", function()
  t.equal(table.concat(deal("loop", 8, 9)), "IJLOSTZIJ")
  t.equal(table.concat(deal("one_piece", 8, 3)), "III")
  t.equal(table.concat(deal("sakura", 8, 262)):match("^(LIJOTSZ).*JTO%1$"), "LIJOTSZ")
end)
