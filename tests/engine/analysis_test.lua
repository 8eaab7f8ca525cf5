local Game = require("support.game")
local catalog = require("host.catalog")
local live_queries = require("host.search.live_queries")
local t = require("support.test")

--- The tools that a game is offered. Asking must leave no trace.
local function offered(setup)
  local game, tools = Game.new(setup), {}
  local before, printed = game:state(), #game.printed
  for _, tool in ipairs({ "solver", "finesse" }) do
    if live_queries.fits(game.session, tool) then tools[#tools + 1] = tool end
  end
  t.equal({ game:state(), #game.printed }, { before, printed })
  return table.concat(tools, " ")
end

local BOTH = "solver finesse"

t.test("the shipped modes and modifiers have the tools that are true of them", function()
  local unusual = {
    blizzard = "finesse",
    dig = "finesse",
    gems = "finesse",
    master3 = "finesse",
    uprising = "finesse",
    finesse = "finesse",
    openers = "finesse",
    perfect_training = "finesse",
    tower = "finesse",
    textbook_console = "finesse",
    textbook_table = "solver",
    cascade = "finesse",
    jellies = "",
    jewels = "",
    remedy = "",
    sweep = "",
    swell = "",
    dunes = "",
  }
  for _, listing in ipairs(catalog.list("mode")) do
    local mode = listing.id
    for _, countdown in ipairs({ true, false }) do
      t.equal(offered({ mode = mode, countdown = countdown }), unusual[mode] or BOTH, mode)
    end
  end
  for _, id in ipairs({ "all_spin", "big", "cascade", "invisible", "sonic_drop" }) do
    t.equal(offered({ with = { id } }), unusual[id] or BOTH, id)
  end
  t.equal(offered({ mode = "master", rotation = "ars3" }), "finesse", "a floor kick locks early")
  t.equal(offered({ mode = "zen", match = "versus" }), "")
end)

t.test("games of colours, and boards without walls, have neither", function()
  t.equal(offered({ mode = t.root .. "/examples/pairs.lua" }), "")
  t.equal(offered({ mode = t.root .. "/examples/carousel.lua" }), "")
  t.equal(offered({ pieces = t.root .. "/examples/bombs" }), "finesse")
end)

t.test("a rule is noticed whether a step or a hook makes it", function()
  for body, tools in pairs({
    ["steps = { resolve = function() end }"] = "finesse",
    ["on_lock = function(game) game:add_garbage(1) end"] = "finesse",
    ["on_clear = function(game, c) if c.lines > 1 then game:add_garbage(1) end end"] = "finesse",
    ["on_frame = function(game) game.board:remove_row(0) end"] = "finesse",
    ["steps = { hold = function() return false end }"] = "finesse",
    ["on_spawn = function(_, piece) piece.x = 0 end"] = "solver",
    ["on_deal = function(_, p) p.values[1] = luamino.cell({ color = 'white' }) end"] = "solver",
    ["steps = { shift = function(game, shift, columns) return shift(game, -columns) end }"] = "",
    ["steps = { press = function(game, press, key) press(game, key); press(game, key) end }"] = "",
    ["steps = { spawn = function() end }"] = "",
    ["on_turn = function(game) game:shift(1) end"] = "",
    ["steps = { turn = function(game, turn, way) print(way); return turn(game, way) end }"] = BOTH,
    ["on_lock = function(game) game.score = 5; game:finish('won') end"] = BOTH,
  }) do
    t.equal(offered({ body = body }), tools, body)
  end
end)

t.test("a mode may say so itself, and an error in a trial does not stop the game", function()
  t.equal(offered({ body = "solver = false" }), "finesse")
  t.equal(offered({ body = "finesse = false" }), "solver")
  t.equal(offered({ body = "solver = true, finesse = true, on_turn = error" }), BOTH)
  t.equal(offered({ body = "on_turn = function(game) game.score = 9; error('no') end" }), "")
end)

t.test("the solver plans only what gravity and the keys allow", function()
  local function ask(body, ...)
    local pit = { "####..####", "####..####", "####..####" }
    return live_queries.ask(Game.new({ body = body, board = pit, queue = "O" }).session, ...)
  end
  for gravity, places in pairs({ [1] = 9, [20] = 1 }) do
    local rules = ask("gravity = " .. gravity, "outlook", 1).rules
    t.equal(rules.scripted, gravity == 20)
    t.equal(#ask("gravity = " .. gravity, "reachable_in_game", "O", rules.rows), places)
  end
  t.equal(ask("actions = { hold = false }", "outlook", 1).hold, false)
end)
