--- Plays seeded games of a definition, to reach the errors in its functions.
local Observer = require("host.check.observer")
local Player = require("host.check.player")
local Session = require("host.game.session")
local assets = require("host.check.assets")
local command = require("host.check.command")
local copy = require("host.base.copy")
local core = require("luamino.core")
local fault = require("host.base.fault")
local follow_ups = require("host.check.follow_ups")
local catalog = require("host.catalog")
local mods = require("host.mods")
local play_twice = require("host.check.determinism")
local simulate = require("host.play.simulate")
local system = require("luamino.system")

local games = {}

local DEFAULT_MODE = catalog.DEFAULT_MODE
local MAX_ACTIONS_SHOWN, MAX_VARIANTS, MAX_ERRORS, MAX_PIECES = 40, 8, 10, 400
local STAGE_PIECES = 60

--- Of CPU time for each definition. Only a very slow script comes near it.
local MAX_NANOSECONDS = 10e9

--- Loads a game with a definition in it.
---@param script string
---@param kind string
---@param options? table<string, luamino.OptionValue>
---@param mode? string for a definition that is not one; for a campaign, the id of a stage
---@return luamino.Session session yet to be started
function games.load(script, kind, options, mode)
  local setup = { mode = mode or DEFAULT_MODE, seed = 1, options = options }
  if kind == "campaign" then
    setup.mode, setup.stage = "@" .. script, mode
  elseif kind == "modifier" then
    setup.with = { "@" .. script }
  else
    setup[kind] = "@" .. script
  end
  return Session.new(setup, {
    start = false,
    events = true,
    entries = { "game", "check_player" },
    print = function() end,
  })
end

--- The games of one definition.
---@class luamino.Series
---@field script string
---@field kind string
---@field rounds integer
---@field played luamino.PlayedGame[]
---@field report luamino.Report
---@field deadline number in CPU time
---@field errors table<string, true> the places of those found
---@field error_count integer
local Series = {}
Series.__index = Series

---@param subject luamino.Subject
---@param rounds integer
---@param report luamino.Report
---@return luamino.Series
function games.series(subject, rounds, report)
  local series = { script = subject.script, kind = subject.kind, rounds = rounds, report = report }
  series.deadline, series.errors, series.error_count, series.played = 0, {}, 0, {}
  return setmetatable(series, Series)
end

--- Says the same game in words, if that is short and ends in the same fault.
---@param session luamino.Session
---@param trial luamino.Trial
---@param message string
local function simplify(session, trial, message)
  local inputs, actions = trial.inputs or {}, {}
  for i = 1, #inputs, 3 do
    if inputs[i + 2] then actions[#actions + 1] = inputs[i + 1] end
  end
  if #actions == 0 or #actions > MAX_ACTIONS_SHOWN then return end
  local ok, problem = fault.catch(function()
    session:restart()
    simulate(session, { actions = actions })
    session:view()
  end)
  if ok or problem.message ~= message then return end
  trial.actions, trial.inputs, trial.frames = actions, nil, nil
end

--- Reports a game's fault, unless one at the same place has been.
---@param session luamino.Session
---@param trial luamino.Trial
---@param message string
function Series:blame(session, trial, message)
  local place = message:match("^[^\n]-:%d+: ") or message
  if self.errors[place] then return end
  self.errors[place], self.error_count = true, self.error_count + 1
  -- A runaway script would cost a second in every game.
  if self.error_count == MAX_ERRORS or message:find(": stopped for ") then self.deadline = 0 end
  local saved = table.concat(command.assignments(trial.setup.progress or {}), ", ")
  simplify(session, trial, message)
  if saved ~= "" then
    message = ("%s (in a game that starts with the progress %s)"):format(message, saved)
  end
  self.report:add(message, command.line(trial))
end

--- Notes a game that has had no fault, so that others can follow on from it.
---@param session luamino.Session
---@param observer luamino.CheckObserver
---@param play fun(player: luamino.CheckPlayer) plays it again
---@param mode? string as for `games.load`
---@return luamino.PlayedGame
function Series:note(session, observer, play, mode)
  local game = { setup = copy(session.setup), sources = session.sources, play = play, mode = mode }
  game.progress, game.sequels = observer.progress or {}, observer.sequels
  table.insert(self.played, game)
  return game
end

--- Plays one game.
---@param session luamino.Session
---@param seed integer
---@param start { board: string[]?, queue: string[]?, twice: boolean?, mode: string? }
---@param play fun(player: luamino.CheckPlayer)
---@return luamino.PlayedGame? game nil after a fault, or if there is no time left
function Series:game(session, seed, start, play)
  local function has_time()
    return system.cpu_time() < self.deadline
  end
  if not has_time() then return end
  session.setup.seed, session.setup.board, session.setup.queue = seed, start.board, start.queue
  local observer <close> = Observer.new(session, self.script, self.report)
  local player = Player.new(session, has_time, observer)
  local ok, result = fault.catch(function()
    session:restart()
    session:advance(0)
    observer:look()
    play(player)
    observer:look()
    player:linger()
    return session:state().hash
  end)
  -- `sim` sends the inputs of a frame only if it plays that frame.
  local last_input = session.inputs[#session.inputs - 2]
  local frames = player.frame + (last_input == player.frame * core.FRAME and 1 or 0)
  local trial = { setup = session.setup, subject = not start.mode and "@" .. self.script or nil }
  trial.inputs, trial.frames = session.inputs, frames
  self.report.games = self.report.games + 1
  if not ok then return self:blame(session, trial, result.message) end
  if observer.slowness then
    self.deadline = 0
    local message = "%s: too slow to play in real time: %s"
    return self.report:add(message:format(mods.show(self.script), observer.slowness))
  end
  if start.twice and has_time() then play_twice(trial, result, self.script, self.report) end
  return self:note(session, observer, play, start.mode)
end

--- Plays a game as an earlier one was played. Raises a fault if it cannot be loaded.
---@param game luamino.PlayedGame
---@param options table<string, luamino.OptionValue>?
---@param progress table saved before it
---@return luamino.PlayedGame?
function Series:again(game, options, progress)
  local session <close> = games.load(self.script, self.kind, options, game.setup.stage or game.mode)
  session.setup.progress = progress
  local start = { board = game.setup.board, queue = game.setup.queue, mode = game.mode }
  return self:game(session, game.setup.seed, start, game.play)
end

--- Boards on which a T that enters, turns, drops and turns again spins, for two rows, one and none.
---@param width integer
---@return string[][]
local function spin_slots(width)
  local left = ("#"):rep((width - 3) // 2)
  local function row(middle, last)
    return (left .. middle .. ("#"):rep(width)):sub(1, width - 1) .. last
  end
  local roof = row("#..", "#")
  return {
    { roof, row("...", "#"), row("#.#", "#") },
    { roof, row("...", "#"), row("#.#", ".") },
    { roof, row("...", "."), row("#.#", ".") },
  }
end

--- Short games from prepared boards. They come first, as they make the clearest commands.
---@param session luamino.Session
function Series:prepared(session)
  for _, position in ipairs(session:peek("clearing_positions")) do
    -- `--queue` has no way to say a name with a comma.
    if position.queue[1]:find(",") then position.queue = nil end
    self:game(session, 1, position, function(player)
      player:stack(1)
    end)
  end
  local has_t = (" " .. table.concat(session.info.pieces, " ") .. " "):find(" T ", 1, true)
  for _, board in ipairs(has_t and spin_slots(session.info.width) or {}) do
    self:game(session, 1, { board = board, queue = { "T" } }, function(player)
      for action in ("cw sonic cw hard"):gmatch("%S+") do
        player:tap(action)
      end
    end)
  end
end

--- Whole games: random, idle, slow enough to outlast a timer, and long enough to reach a goal.
---@param session luamino.Session
---@param seed integer
---@param pieces integer in the longest
function Series:round(session, seed, pieces)
  self:game(session, seed, { twice = true }, function(player)
    player:mash(600)
  end)
  self:game(session, seed + 1, {}, function(player)
    player:idle(30 * pieces)
  end)
  self:game(session, seed + 2, { twice = true }, function(player)
    player:stack(pieces // 4, 90)
    player:mash(200)
  end)
  self:game(session, seed + 3, { twice = true }, function(player)
    player:stack(pieces)
  end)
end

--- Sets of options that between them try each choice, and both ends of each range.
---@param options luamino.OptionInfo[]
---@return table<string, luamino.OptionValue>[]
local function variants(options)
  local sets = {}
  for _, option in ipairs(options) do
    local count = 0
    for _, value in ipairs(option.choices or { option.min, option.max }) do
      if value ~= option.default and count < MAX_VARIANTS then
        count = count + 1
        sets[count] = sets[count] or {}
        sets[count][option.name] = value
      end
    end
  end
  return sets
end

--- Plays the games that start from nothing.
---@param session luamino.Session
function Series:first_games(session)
  self:prepared(session)
  -- Planning a piece takes longer on a wider board.
  local pieces = math.min(MAX_PIECES, 12 * MAX_PIECES // session.info.width)
  for round = 1, self.rounds do
    self:round(session, 4 * round - 3, pieces)
  end
  for seed, options in ipairs(variants(session.info.options)) do
    self.report:try(function()
      local variant <close> = games.load(self.script, self.kind, options)
      self:game(variant, seed, {}, function(player)
        player:stack(30, 1)
        player:mash(100)
      end)
    end)
  end
end

--- Plays the definition.
---@param session luamino.Session as `games.load` gives it
function Series:check(session)
  self.deadline = system.cpu_time() + MAX_NANOSECONDS * self.rounds
  if self.rounds > 0 then self:first_games(session) end
  follow_ups.play(self, self.rounds)
  assets.check_named(session.sources, self.report)
end

--- Plays a stage of a campaign. There may be hundreds, so each gets a few short games.
---@param session luamino.Session as `games.load` gives it
function Series:check_stage(session)
  self.deadline = system.cpu_time() + MAX_NANOSECONDS * self.rounds
  for round = 1, self.rounds do
    self:game(session, 2 * round - 1, {}, function(player)
      player:mash(200)
    end)
    self:game(session, 2 * round, { twice = true }, function(player)
      player:stack(STAGE_PIECES)
    end)
  end
  assets.check_named(session.sources, self.report)
end

return games
