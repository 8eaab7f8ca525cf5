--- Samples of games: records, journals and replays. Each function adds to what a test is to expect.
local Bots = require("host.bots")
local Recorder = require("host.records.recorder")
local Session = require("host.game.session")
local Timeline = require("host.replay.timeline")
local campaigns = require("host.records.campaigns")
local core = require("luamino.core")
local files = require("luamino.files")
local ladder = require("host.records.ladder")
local ranks = require("host.records.ranks")
local records = require("host.records")
local replays = require("host.replay")
local seating = require("host.bots.seating")
local t = require("support.test")

local games = {}

local SECOND = 60 * core.FRAME
local BOTS = { { id = "greedy", options = { speed = 4 } } }

--- Has a bot press the keys of a recorded game, for some seconds or until it ends.
---@param recorder luamino.Recorder
---@param seconds integer
local function play(recorder, seconds)
  local session = recorder.session
  local bots <close> = Bots.new(BOTS, { report = error }):join(session)
  for _ = 1, seconds do
    bots:advance(math.max(session.time, 0) + SECOND)
    recorder:update()
  end
end

--- In a match, the first player drops one piece, and the bot has the other board.
---@param setup table
---@param seconds integer
---@param options? luamino.RecorderOptions
---@return luamino.Recorder
local function record(setup, seconds, options)
  setup.seed = 1
  local recorder = Recorder.new(Session.new(setup, { events = true }), options)
  if setup.match then recorder.session:input(0, "hard", true) end
  play(recorder, seconds)
  return recorder
end

---@param expected table
---@param setup table
---@param seconds integer
---@param shared_as? string the name of its replay's file, if it is to have one
local function finish(expected, setup, seconds, shared_as)
  local recorder = record(setup, seconds)
  recorder:quit()
  local session, outcome = recorder.session, assert(recorder.outcome)
  table.insert(expected.games, {
    setup = setup,
    hash = session:state().hash,
    ranks = ranks.earned(ranks.thresholds(session.info, outcome.game.variant), outcome.game),
    shared_as = shared_as,
  })
end

--- Games that leave progress behind: a mod's, a campaign's and the ladder's.
---@param expected table
function games.play_mods(expected)
  finish(expected, { mode = "counter" }, 5)
  local counter <close> = Session.new({ mode = "counter/counter", seed = 1 })
  expected.progress = { ["counter/counter"] = records.progress(counter.info) }
  local campaign = campaigns.load("showers")
  finish(expected, campaigns.setup(campaign, 1), 5)
  expected.stars = { showers = campaigns.standing(campaign, campaigns.saved(campaign)).stars }
  ladder.beat(3)
  expected.ladder = ladder.beaten()
end

---@param expected table
function games.play_shipped(expected)
  local with, options = { "invisible" }, { lines = 50 }
  finish(expected, { mode = "sprint" }, 60)
  finish(expected, { mode = "marathon", rotation = "srs_plus", with = with, options = options }, 5)
  finish(expected, { mode = "master2" }, 10, "solo")
  finish(expected, { mode = "zen", match = "versus" }, 5, "match")
  finish(expected, { mode = "jellies" }, 15, "colours")
  finish(expected, { mode = "tandem", match = "coop" }, 5, "shared-well")
end

--- An unfinished colour game, in which a move was taken back.
---@param expected table
function games.leave_alone(expected)
  local recorder = record({ mode = "jellies" }, 4)
  local timeline = Timeline.new(recorder.session)
  timeline:undo()
  timeline:branch()
  recorder:rewind(timeline.time)
  play(recorder, 2)
  recorder:suspend()
  table.insert(expected.journals, 1, recorder.session:state().hash)
end

--- An unfinished match, and an unfinished game in a shared well. An online match has no journal.
---@param expected table
function games.leave_with_bots(expected)
  for _, match in ipairs({ "versus", "coop" }) do
    local recorder = record({ mode = "zen", match = match }, 3, { seating = seating.of(BOTS) })
    recorder:suspend()
    table.insert(expected.journals, 1, recorder.session:state().hash)
  end
end

--- Adds to each game its row of the records.
---@param expected table
function games.add_records(expected)
  local listed = records.games({ count = 99 })
  assert(#listed == #expected.games, "a game was not saved")
  for i, game in ipairs(expected.games) do
    game.record = listed[i]
  end
end

--- Writes the replays that are kept as files, each with what `replay verify` prints of it.
---@param expected table
---@param prefix string of their paths
function games.share(expected, prefix)
  for _, game in ipairs(expected.games) do
    local path = game.shared_as and prefix .. game.shared_as
    if path then
      replays.write(path .. ".replay", (assert(records.replay(game.record.id))))
      local line = ("%s replay verify %s"):format(t.quote(t.binary), t.quote(path .. ".replay"))
      local verify <close> = assert(io.popen(line))
      local state = verify:read("a")
      assert(state:find(game.hash, 1, true), state)
      assert(files.replace(path .. ".json", state))
    end
  end
end

return games
