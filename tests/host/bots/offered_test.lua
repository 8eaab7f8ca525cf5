local Bots = require("host.bots")
local Session = require("host.game.session")
local core = require("luamino.core")
local suited = require("host.play.suited_bot")
local t = require("support.test")

--- A pointer moves along the floor, and `take` scores the cell under it.
local function picking(fields)
  local source = [[
    local at = 0
    return {
      kind = "mode", steps = { spawn = function() end }, start = { board = { "#.#..##..#" } },
      actions = { take = { keys = { "v" } } },
      on_press = function(game, action)
        at = (at + (action == "right" and 1 or action == "left" and -1 or 0)) %% 10
        if action == "take" then game.score = game.score + #game.board:clear({ { at, 0 } }) end
      end,
      %s
    }]]
  return t.write("picking.lua", source:format(fields))
end

local function watch(mode, frames, live, id)
  local session <close> = Session.new({ mode = mode, seed = 1 })
  local bots <close> = Bots.new({ { id = id or "general" } }, { report = error, live = live })
  bots:join(session)
  for frame = 1, frames do
    bots:advance(frame * core.FRAME)
  end
  return session:state(), session.inputs
end

t.test("general makes the best of the offered moves, with its waits", function()
  local mode = picking([[moves = function()
    return { { "left" }, { "take", "right", 20, "right", "take" }, { "take" } }
  end]])
  local state, inputs = watch(mode, 29)
  t.equal({ state.score, state.board }, { 2, { ".....##..#" } })
  t.equal(inputs[13] - inputs[7], 20 * core.FRAME)
  t.equal(select(2, watch(mode, 29, false, "beam")), {})
end)

t.test("with no moves and no piece, general finds out what to press", function()
  for _, live in ipairs({ false, true }) do
    t.equal(watch(picking(""), 900, live).score, 5)
  end
end)

t.test("where no move is offered, general places the piece", function()
  local mode = t.write("none.lua", 'return { kind = "mode", moves = function() end }')
  t.equal(watch(mode, 100).pieces, 3)
end)

t.test("a bad move is refused with its place", function()
  for moves, message in pairs({ ['{ { "tace" } }'] = "take", ["{ { -1 } }"] = "-1", ["7"] = "7" }) do
    local mode = picking(("moves = function() return %s end"):format(moves))
    local run = t.luamino({ "sim", mode, "--bot", "general", "--frames", "9" })
    t.contains(run.err, "picking.lua:", "moves", message)
  end
end)

t.test("a game with no piece gets general, and a mode can name its bot", function()
  t.equal(suited({ mode = picking("") }, nil, 1), "general")
  for _, id in ipairs({ "beam", "general" }) do
    local source = 'return { kind = "mode", extends = "%s", bot = "%s" }'
    local mode = t.write(id .. ".lua", source:format(id == "beam" and "jellies" or "zen", id))
    t.equal(suited({ mode = mode }, nil, 1), id)
  end
end)

t.test("check plays general where beam cannot play, and so finds a fault in evaluate", function()
  local run = t.luamino({ "check", picking("evaluate = function(game) return game.vars.a.b end") })
  t.contains(run.out .. run.err, "picking.lua:9", "general")
end)

t.test("in an online room, general takes the seat of beam where that cannot play", function()
  local simulator, beam = require("host.online.simulator").new(), { id = "beam" }
  local rules, setup = { setup = { mode = "swell", match = "versus", seed = 1 } }, {}
  local reply =
    simulator:receive({ type = "start", rules = rules, setup = setup, specs = { beam, beam } })
  t.equal(reply.problem, nil)
  t.equal(simulator.bots.strategies[2].title, "General")
  assert(simulator:receive({ type = "advance", time = 60 * core.FRAME, inputs = {} }).inputs[1])
  simulator:close()
end)
