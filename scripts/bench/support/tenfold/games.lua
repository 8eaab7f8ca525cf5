--- The workloads of `bench tenfold` that are long games, and matches of many boards.
local Bots = require("host.bots")
local LiveGame = require("host.play")
local Session = require("host.game.session")
local Settings = require("host.settings")
local cli = require("cli")
local core = require("luamino.core")
local files = require("luamino.files")
local folders = require("host.base.folders")
local journals = require("host.records.journals")
local records = require("host.records")

local SECOND, SEEKS = 60 * core.FRAME, 20

--- With this modifier, no game can be lost.
local ENDLESS = [[return { kind = "modifier", goal = false, on_spawn = function(game)
  if game.board:height() > 5 then game.board:clear(game.board:find({})) end
end } -- %d]]

local KEYS = { "left", "cw", "right", "left", "right", "hard" }

---@param version integer
---@return string path
local function write_modifier(version)
  local path = folders.data .. "/endless.lua"
  assert(files.replace(path, ENDLESS:format(version)))
  return path
end

---@param setup luamino.Setup
---@param flags table<string, any>
---@return luamino.LiveGame
local function open(setup, flags)
  local function notify(what, problem)
    if what == "fault" or what == "not_saved" then error(tostring(problem)) end
  end
  local game =
    LiveGame.new(setup, flags, { settings = Settings.load(), now = os.time, notify = notify })
  game:start(1)
  return game
end

--- Ten keys a second on each board, and a look at the game after each.
---@param setup luamino.Setup
---@param minutes integer
---@return luamino.LiveGame
local function play(setup, minutes)
  setup.with = { write_modifier(1) }
  local game, random = open(setup, { second = setup.match and "keyboard" }), core.random(1, "bench")
  for time = 0, minutes * 60 * SECOND, SECOND // 10 do
    for player = 1, setup.match and 2 or 1 do
      local action = KEYS[random:integer(1, #KEYS)]
      game.keys:add(time, player, action, true)
      game.keys:add(time + core.FRAME, player, action, false)
    end
    game:advance(time + SECOND // 10)
  end
  assert(game.state == "running")
  return game
end

---@param game luamino.LiveGame
local function reload(game)
  write_modifier(2000)
  assert(game.reload:poll())
  local outcome
  repeat
    outcome = game.reload:step()
  until outcome
  assert(assert(outcome).how == "replayed")
end

---@param unit string
---@param setup luamino.Setup
---@return luamino.Workload
local function long_game(unit, setup)
  local workload = {
    size = 2,
    unit = unit,
    steps = {
      {
        "play",
        function(minutes)
          play(setup, minutes):stop(true)
        end,
      },
      {
        "continue and save",
        function()
          local unfinished = journals.list()[1]
          open(unfinished.setup, { resume = unfinished }):stop(false)
        end,
      },
      {
        "verify",
        function()
          assert(cli({ "replay", "verify", "1" }) == 0)
        end,
      },
      {
        "watch and seek",
        function()
          local replay = assert(records.replay(1))
          local game = open(replay.setup, { replay = replay })
          while not game.playback.is_loaded do
            game:update()
          end
          for number = 1, SEEKS do
            game.playback:move("seek", replay.time * (number * 7 % SEEKS) // SEEKS)
          end
        end,
      },
      {
        "reload",
        function(minutes, begin)
          local game = play(setup, minutes)
          begin()
          reload(game)
        end,
      },
    },
  }
  -- A reload starts a match afresh, however long it has been.
  if setup.match then table.remove(workload.steps) end
  return workload
end

---@param mode string
---@param bot string
---@return luamino.WorkStep
local function crowd(mode, bot)
  local function run(boards)
    local players = {}
    for number = 1, boards do
      players[number] = {}
    end
    local session = Session.new({ mode = mode, match = "royale", players = players, seed = 1 })
    local specs = Bots.line_up({ require("host.bots.crowd")(1, bot, 0.75) }, session.info, 0)
    Bots.new(specs, { report = error }):join(session):advance(8 * SECOND)
  end
  return { ("8 s of %s"):format(bot), run }
end

---@type luamino.Workload[]
return {
  long_game("min of zen", { mode = "zen", seed = 1 }),
  long_game("min of jellies", { mode = "jellies", seed = 1 }),
  long_game("min of a duel", { mode = "zen", match = "versus", seed = 1 }),
  { size = 6, unit = "boards", steps = { crowd("zen", "beam"), crowd("jellies", "general") } },
}
