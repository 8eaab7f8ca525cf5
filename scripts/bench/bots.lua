--- How well and how fast the shipped bots play, through a session and at their usual speed.
local Bots = require("host.bots")
local Session = require("host.game.session")
local core = require("luamino.core")
local simulate = require("host.play.simulate")
local system = require("luamino.system")

local BEAM, ATTACKER = { id = "beam" }, { id = "beam", options = { style = "attack" } }

--- Plays the seeds from 1, and adds up the results.
---@param setup table
---@param bot luamino.BotSpec
---@param games integer
---@param max_pieces integer?
---@return { won: integer, lost: integer, pieces: integer, attack: integer, rate: number }
local function play(setup, bot, games, max_pieces)
  setup.seed = 1
  local session <close> = Session.new(setup, { start = false })
  session.forgets = true
  local bots = Bots.new({ bot }, { report = error })
  local total, began = { won = 0, lost = 0, playing = 0, pieces = 0, attack = 0 }, system.cpu_time()
  for seed = 1, games do
    session:restart(seed)
    simulate(session, { bots = bots, max_pieces = max_pieces })
    local state = session:state()
    total[state.status] = total[state.status] + 1
    total.pieces, total.attack = total.pieces + state.pieces, total.attack + state.attack
  end
  total.rate = total.pieces * 1e9 / (system.cpu_time() - began)
  return total
end

--- The CPU time that a match against an attacking bot takes from a window's frames.
---@return number milliseconds that 99% of frames stay under
local function frame_cost()
  local session <close> = Session.new({ mode = "zen", match = "versus", rounds = 99, seed = 1 })
  local bots, times = Bots.new({ ATTACKER }, { live = true, report = error }):join(session), {}
  for frame = 1, 10000 do
    local began = system.cpu_time()
    bots:advance(frame * core.FRAME)
    times[frame] = system.cpu_time() - began
  end
  table.sort(times)
  return times[#times * 99 // 100] / 1e6
end

---@type luamino.Benchmark
return {
  summary = "the shipped bots on seeds from 1; it takes a few minutes",
  run = function(add)
    local marathon = play({ mode = "marathon" }, BEAM, 100)
    local zen = play({ mode = "zen" }, BEAM, 1, 100000)
    local attack = play({ mode = "zen" }, ATTACKER, 10, 500)
    local wide = play({ mode = "pentomino", options = { width = 14, lines = 200 } }, BEAM, 20, 500)
    local greedy = play({ mode = "sprint" }, { id = "greedy" }, 100)
    add("beam: marathons won", marathon.won, "of 100")
    add("beam: pieces of zen", zen.pieces, "of 100000")
    add("beam: speed in zen", zen.rate, "pieces/s")
    add("beam, attack: 10 games of 500 pieces", attack.attack / attack.pieces, "lines/piece")
    add("beam, attack: games survived", 10 - attack.lost, "of 10")
    add("beam, attack: speed", attack.rate, "pieces/s")
    add("beam, attack: 99th percentile of a frame", frame_cost(), "ms")
    add("beam: 500 pentominoes, 14 wide, survived", 20 - wide.lost, "of 20")
    add("greedy: sprints won", greedy.won, "of 100")
    add("greedy: speed", greedy.rate, "pieces/s")
  end,
}
