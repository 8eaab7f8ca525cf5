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
  for id in ("bag double_bag uniform tgm1 tgm2 tgm3 nes gameboy"):gmatch("%S+") do
    t.equal(deal(id, 1, 3, one), { "zed", "zed", "zed" }, id)
    local got = shares(deal(id, 1, 2000, three))
    assert(got.dot > got.zed and got.zed > 0.1 and not got.never, id)
  end
end)
