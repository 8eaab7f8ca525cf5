local Game = require("support.game")
local mods = require("support.mods")
local t = require("support.test")

local BASE = [[
  title = "Base",
  timing = { entry = 3, lock = 50 },
  goal = { lines = 9, pieces = 7 },
  start = { queue = { "O", "O", "O" } },
  pieces = { pieces = { { name = "O", shape = "#" }, { name = "I", shape = "##" } } },
  on_spawn = function() print("base") end,
  steps = { hold = function() print("base hold") end },]]

--- Plays a mode that extends BASE, which prints the given expressions as it starts.
local function extend(body, expressions)
  mods.write("base.lua", "mode", BASE)
  local hook = ("on_start = function(game) local s = game.settings print(%s) end,"):format(
    expressions or ""
  )
  return Game.new({ body = 'extends = "base",' .. hook .. body })
end

t.test("nested settings merge", function()
  local game = extend("timing = { lock = 5 }", "s.timing.entry, s.timing.lock, s.timing.clear")
  t.equal(game.printed[1], "3\t5\t0")
end)

t.test("lists and definitions written in place replace", function()
  local set = 'pieces = { pieces = { { name = "dot", shape = "#" } } }'
  local game = extend('start = { queue = { "dot" } },' .. set)
  t.equal(game.session.info.pieces, { "dot" })
  t.equal(game:state().next[1], "dot")
end)

t.test("false removes a setting, or brings back the default of one that is needed", function()
  local values = "s.goal.lines or 'none', s.goal.pieces, s.timing.entry, s.timing.lock, #game.types"
  local body = "goal = { lines = false }, timing = false, pieces = false"
  t.equal(extend(body, values).printed[1], "none\t7\t0\t30\t7")
end)

t.test("hooks run after those inherited, and steps wrap them", function()
  local game = extend([[on_spawn = function() print("own") end,
    steps = { hold = function(game, inherited) print("own hold") inherited(game) end }]])
  t.equal(game:tap("hold").printed, { "", "base", "own", "own hold", "base hold" })
end)

t.test("false removes a hook and a step", function()
  local game = extend("on_spawn = false, steps = { hold = false }"):tap("hold")
  t.equal({ game.printed, game:state().hold }, { { "" }, "O" })
end)

t.test("a title is not inherited", function()
  t.contains(extend("").session.info.title, "mode")
end)

t.test("modifiers lie over the mode in order, each once", function()
  local function modifier(name, previews)
    local body = ("previews = %d, on_start = function() print('%s') end"):format(previews, name)
    return mods.write(name .. ".lua", "modifier", body)
  end
  local with = { modifier("a", 2), modifier("b", 3) }
  local game = Game.new({ body = 'previews = 1, with = { "a" }', with = with })
  t.equal({ game.printed, #game:state().next }, { { "a", "b" }, 3 })
end)

t.test("a mistake in what is extended is laid at its own door", function()
  mods.write("base.lua", "mode", "\n\ngravity = -1")
  mods.write("m.lua", "mode", 'extends = "base.lua"')
  t.contains(mods.run(1, "sim", "m.lua"), "base.lua:4: gravity: ")
end)
